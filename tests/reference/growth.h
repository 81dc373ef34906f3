#pragma once

#include "tests/reference/state.h"

// What elements put on the board.
namespace mw::naive {

/// The piece that an element `leaves` when it breaks, if it has one and the cell can take it.
void leaveBehind(State& state, const Element& element, Cell cell);
/// Likewise the piece that it `emits` at a hit.
void emitBeside(State& state, const Element& element, Cell cell);

/// Each spreading element that this turn did not hit takes one cell beside one of its copies.
void spread(State& state);

}  // namespace mw::naive
