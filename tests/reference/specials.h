#pragma once

#include "tests/reference/round.h"

// Specials add what they reach to a round. Nothing leaves the board here.
namespace mw::naive {

/// A special that is made from a tile of this colour.
Token specialOf(const Level& level, Special special, int color);

/// Hits so many cells of an area as a flyer chooses them, or fewer if the round has reached every tile, and lists them.
Cells fly(State& state, Round& round, int count, const Cells& area);

/// The layer of what a swap with any tile would use up on this cell.
std::optional<Layer> usedUpBySwap(const State& state, Cell cell);

/// A hammer, or with a `line` the booster that reaches as far as that special.
void fireBooster(State& state, Round& round, Cell cell, Special line);

/// The bombs that go off again in the next round. One under a cover that shields it waits.
Cells armedBombs(const State& state);

/// What the pieces of a swap that has just been made set off by themselves.
void fireSwapped(State& state, Round& round, Cell from, Cell to);

/// A tap on a special, which may touch others.
void fireTapped(State& state, Round& round, Cell tapped);

/// Specials that are cleared or hit go off, the first in lane order first, until none is left.
void fireStruckSpecials(State& state, Round& round);

}  // namespace mw::naive
