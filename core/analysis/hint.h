#pragma once

#include <functional>

#include "core/model/level.h"

namespace mw {

/// What a strong player would play now, or in link a move of a solution. Empty once the game is over, or
/// if `stop` asks for that.
std::optional<Move> hint(const Level& level, std::uint64_t seed, const std::vector<Move>& played,
                         const std::function<bool()>& stop = {});

}  // namespace mw
