#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

Clock clockOf(const State& state);

}  // namespace mw::naive
