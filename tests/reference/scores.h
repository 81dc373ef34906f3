#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

std::int64_t groupScore(const Rules& rules, const Cells& group, int round);
/// For a tile that specials clear outside any group.
std::int64_t blastedTileScore(const Rules& rules, int round);
/// SameGame's bonus for an empty board.
std::int64_t emptyBoardScore(const State& state);
/// What the tiles that are left cost a lost SameGame.
std::int64_t leftoverCost(const State& state);

}  // namespace mw::naive
