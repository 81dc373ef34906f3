#pragma once

#include "core/formats/profile/game_file.h"

namespace mw::gamefile {

/// All in which `readBack` would play differently from `level`.
std::vector<FormatLoss> lossesBetween(const Level& level, const Level& readBack);

}  // namespace mw::gamefile
