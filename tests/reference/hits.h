#pragma once

#include "tests/reference/round.h"

namespace mw::naive {

struct Hit {
    Cell cell;
    Layer layer = Layer::Pieces;
    int times = 1;
};

/// The elements that a round hits, each once: pieces, then floors, then covers. The cleared tiles are still there.
std::vector<Hit> findHits(State& state, const Round& round, const Cells& cleared);

/// One for each element with a cell in `struck`.
std::vector<Hit> hitsOn(State& state, const Cells& struck, Layer layer);

/// An element loses its hits, and does what its traits make of that.
void takeHit(State& state, const Hit& hit);

}  // namespace mw::naive
