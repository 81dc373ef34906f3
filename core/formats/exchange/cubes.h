#pragma once

#include "core/formats/exchange/losses.h"
#include "core/formats/import.h"
#include "core/formats/json_cursor.h"

/// A blast level as `grid_width`, `grid_height`, `move_count` and a flat `grid` of codes from the bottom left.
namespace mw {

bool isCubes(const Json& root);
LoadedLevel readCubes(const JsonCursor& cursor, const ImportOptions& options);

/// `number` is its `level_number`, unless the level has a property of that name.
ExportedText writeCubes(const Level& level, int number = 1);

}  // namespace mw
