#pragma once

#include "tests/reference/matches.h"

namespace mw::naive {

/// What one round is about to clear.
struct Round {
    Cells matched;  ///< The tiles of its groups.
    Cells blasted;  ///< The cells that specials reach.
    Cells fired;    ///< The specials that have gone off.
    Cells spared;   ///< Tiles that stay as if they were shielded.
    std::map<Cell, Special> born;

    bool strikes(Cell cell) const { return matched.contains(cell) || blasted.contains(cell); }
};

/// The colour of each tile that a round has cleared.
using ClearedTiles = std::map<Cell, int>;

/// A group scores, and chooses its special: for the first of `moved` that is in it, if any is.
void addGroup(State& state, Round& round, const Match& group, const std::vector<Cell>& moved);

/// Specials go off, tiles leave, new specials appear, and elements take their hits.
ClearedTiles clear(State& state, Round& round);

}  // namespace mw::naive
