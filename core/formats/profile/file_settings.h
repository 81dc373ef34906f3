#pragma once

#include "core/formats/level_json.h"
#include "core/formats/profile/file_grid.h"

/// The size, limits, colours, stars and name of a level in a game's file.
namespace mw::gamefile {

/// 0 where neither the file nor the profile says.
GridSize statedSize(FileNode& node, const Profile& profile);
bool statesColors(const Profile& profile);

void readSettings(FileNode& node, const Profile& profile, LoadedLevel& loaded);
/// Only those in which `level` differs from `old`, which was read from this file.
void writeSettings(FileNode& node, const Profile& profile, const Level& old, const Level& level);
/// For a level that is new in its file. A property that is named as the number's path wins.
void writeNumber(FileNode& node, const Profile& profile, const Level& level, int number);

}  // namespace mw::gamefile
