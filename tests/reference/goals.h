#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// 0 when the goal is met. One whose target names nothing stays at 1.
std::int64_t remainingOf(const State& state, const Goal& goal);

/// A level without goals never meets them. The bonus for an empty board counts toward a score.
bool goalsAreMet(const State& state);

/// The cells that hold, on any layer, something that an open goal asks for.
Cells wantedCells(const State& state);

}  // namespace mw::naive
