#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// Fills in every `?` of a swap, blast or battle board.
void dealTiles(State& state, std::uint64_t seed);

}  // namespace mw::naive
