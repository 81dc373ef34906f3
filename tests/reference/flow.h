#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// The board comes to rest. Items on an exit leave, and it comes to rest again.
void settle(State& state);

}  // namespace mw::naive
