#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// The cells that new pieces can fall to.
Cells fedCells(const State& state);

/// Fills those of them that are empty. Says whether there were any.
bool refill(State& state);

}  // namespace mw::naive
