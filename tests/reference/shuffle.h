#pragma once

#include "tests/reference/state.h"

// Each says whether it has left a move, and otherwise leaves the board as it was.
namespace mw::naive {

/// Rearranges the plain, unpinned tiles of a swap, blast or battle board.
bool shuffleTiles(State& state);

/// Takes the same tiles of a link board from `shuffled`, if that holds them in another order.
bool adoptShuffle(State& state, const Board& shuffled);

}  // namespace mw::naive
