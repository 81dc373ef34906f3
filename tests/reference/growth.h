#pragma once

#include "tests/reference/state.h"

// What elements put on the board.
namespace mw::naive {

/// Those of `corners` with room for the whole of something new, which keeps off the `barred` cells.
Cells placesFor(const State& state, const Token& product, Cells corners, const Cells& barred = {});

/// The piece that an element `leaves` when it breaks, if it has one and one of its cells can take it.
void leaveBehind(State& state, const Element& element, const Cells& cells);
/// Likewise the piece that it `emits` at a hit.
void emitBeside(State& state, const Element& element, const Cells& cells);

/// Each spreading element that this turn did not hit takes one cell beside one of its copies.
void spread(State& state);

}  // namespace mw::naive
