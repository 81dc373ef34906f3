#pragma once

#include "tests/reference/state.h"

// What a deal and a shuffle both know about a good board.
namespace mw::naive {

/// Whether a tile would clear by itself. None does in blast.
bool isFaulty(const State& state, Cell cell);

/// Every cell, in the order of refills.
std::vector<Cell> plantingOrder(const State& state);

/// The sets of `free` cells that would make a move at `cell` if they had this colour, in the order to try them.
std::vector<Cells> plantingsAt(const State& state, const Cells& free, Cell cell, int color);

}  // namespace mw::naive
