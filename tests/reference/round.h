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
    std::map<Cell, Token> armed;            ///< Bombs that stay for a second blast.
    std::map<Cell, const Element*> coated;  ///< The floor that is to lie under each.
    Cells actor;                            ///< The element whose behaviour this is, which it does not hit.
    Layer actorLayer = Layer::Pieces;

    bool strikes(Cell cell) const { return matched.contains(cell) || blasted.contains(cell); }
};

/// If one group or blast clears a tile on a floor that coats, that floor is to lie under all that it clears.
void carryCoat(const State& state, Round& round, const Cells& reach);

/// A group scores, and chooses its special: for the first of `moved` that is in it, if any is.
void addGroup(State& state, Round& round, const Match& group, const std::vector<Cell>& moved);

/// Specials go off, tiles leave, new specials appear, and elements take their hits.
void clear(State& state, Round& round);

}  // namespace mw::naive
