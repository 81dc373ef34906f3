#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// Says whether any found room.
bool place(State& state, const std::vector<PieceChoice>& choices, int count, const Cells& area);

/// Runs the behaviours for the events that wait, and for those that they raise, first in, first out. It expects none
/// that names nothing, or that the mode leaves out.
void runBehaviors(State& state);

}  // namespace mw::naive
