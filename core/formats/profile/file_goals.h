#pragma once

#include "core/formats/level_json.h"
#include "core/formats/profile/file_tree.h"

namespace mw::gamefile {

/// How a level's node or a list's item spells the goal's target. Empty if it has none.
std::string targetCodeAt(FileNode& node, const GoalSpec& spec);

/// The targets of the first level's goals that the profile has no row for. Those goals are kept, but not played.
std::vector<std::string> unknownTargetsIn(std::string_view bytes, const Profile& profile);

/// After the board, since some goals ask for what is painted.
void readGoals(FileNode& node, const Profile& profile, LoadedLevel& loaded);
/// Of the ways in which the file can state goals, it takes the one that holds most of the level's.
void writeGoals(FileNode& node, const Profile& profile, const Level& level);

/// The goals of `first` that `second` lacks. Their order does not count.
std::vector<Goal> goalsMissing(const std::vector<Goal>& first, std::vector<Goal> second);

}  // namespace mw::gamefile
