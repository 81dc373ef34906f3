#pragma once

#include "core/model/level.h"

namespace mw {

/// What the greedy bot would play now, or in link a move of a solution. Empty once the game is over.
std::optional<Move> hint(const Level& level, std::uint64_t seed, const std::vector<Move>& played);

}  // namespace mw
