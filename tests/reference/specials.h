#pragma once

#include "tests/reference/round.h"

// Specials add what they reach to a round. Nothing leaves the board here.
namespace mw::naive {

/// What the pieces of a swap that has just been made set off by themselves.
void fireSwapped(State& state, Round& round, Cell from, Cell to);

/// A tap on a special, which may touch others.
void fireTapped(State& state, Round& round, Cell tapped);

/// Specials that are cleared or hit go off, the first in lane order first, until none is left.
void fireStruckSpecials(State& state, Round& round);

}  // namespace mw::naive
