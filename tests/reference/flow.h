#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// Behaviours run, and the board comes to rest. If items leave at an exit, it all happens again.
void settle(State& state);

}  // namespace mw::naive
