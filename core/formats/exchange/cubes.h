#pragma once

#include "core/formats/exchange/losses.h"

namespace mw {

/// A new file of the built-in profile `cubes`. `number` is its `level_number`, unless the level has a property of that
/// name.
ExportedText writeCubes(const Level& level, int number = 1);

}  // namespace mw
