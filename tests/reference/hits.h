#pragma once

#include "tests/reference/round.h"

namespace mw::naive {

struct Hit {
    Cell cell;
    Layer layer = Layer::Pieces;
};

/// The elements that a round hits, each once: pieces, then floors, then covers. The cleared tiles are still there.
std::vector<Hit> findHits(State& state, const Round& round, const Cells& cleared);

/// An element loses a hit, and does what its traits make of that.
void takeHit(State& state, const Hit& hit);

}  // namespace mw::naive
