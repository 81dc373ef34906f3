#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// All timers count down, and then those at 0 fire. Says whether a behaviour ran.
bool runTimers(State& state);

/// Between two turns, so that the timers that were set in one count in the next.
void windTimers(State& state);

}  // namespace mw::naive
