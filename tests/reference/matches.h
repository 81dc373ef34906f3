#pragma once

#include "core/model/highlights.h"
#include "tests/reference/state.h"

namespace mw::naive {

/// Tiles that clear together.
struct Match {
    int color = 0;
    Shape shape = Shape::Group;
    Cells cells;
    Cells crossings;  ///< In a run both ways.
    Special leaves = Special::None;
};

/// In a run of three or, with `flyers`, in a square.
bool isMatched(const State& state, Cell cell);

// Each list is in the order of its groups' top left cells.
std::vector<Match> matchesOn(const State& state);
/// The connected tiles of one colour, in blast.
std::vector<Match> groupsOn(const State& state, int smallest);
/// The specials that a tap fires together.
std::vector<Cells> specialClustersOn(const State& state);

}  // namespace mw::naive
