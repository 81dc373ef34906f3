#pragma once

#include "tests/reference/state.h"

namespace mw::naive {

struct Link {
    Cell from;
    Cell to;
    int bends = 0;
    int length = 0;
    friend auto operator<=>(const Link&, const Link&) = default;
};

/// The best path of every pair that links, row by row.
std::vector<Link> linksOn(const State& state);

}  // namespace mw::naive
