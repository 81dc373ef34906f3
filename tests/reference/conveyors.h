#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// Every conveyor makes one step, unless a large piece or cover lies on it. Says whether any did.
bool stepConveyors(State& state);

}  // namespace mw::naive
