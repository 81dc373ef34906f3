#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

/// Fills in every `?` of a swap, blast or battle board, and adds the starting specials.
void dealTiles(State& state, std::uint64_t seed);

}  // namespace mw::naive
