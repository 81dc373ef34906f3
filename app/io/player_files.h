#pragma once

#include <QString>

#include "core/formats/players/player_table.h"
#include "core/model/level.h"

namespace mw {

/// The error names the file.
Result<PlayerTable> loadPlayerTable(const QString& path);

/// `level` is null if the file is broken. It still holds its place in the pack.
LevelNames levelNamesOf(const QString& path, const Level* level);

}  // namespace mw
