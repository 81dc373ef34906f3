#pragma once

#include "core/model/highlights.h"
#include "tests/reference/state.h"

// These try swaps out on the board, and leave it as it was.
namespace mw::naive {

/// Whether two neighbours can change places, whatever that would make.
bool canSwitch(const State& state, Cell a, Cell b);

/// Every swap or link with its top left cell first, or a tap on every cell that takes one.
std::vector<Move> movesOn(State& state);

/// All but the links, whose paths may differ between equals: see links.h.
Highlights highlightsOn(State& state);

}  // namespace mw::naive
