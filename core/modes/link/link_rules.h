#pragma once

#include "core/modes/action.h"
#include "core/modes/link/path_map.h"
#include "core/rules/state.h"

namespace mw {

// A link move costs what its search for paths costs, so one width of cell set serves every board.
using LinkCells = CellsFull;
using LinkPlan = Plan<LinkCells>;
using LinkState = State<LinkCells, KindTable<LinkCells>>;

/// While a board is being dealt, a `?` is a blank: a tile whose kind is a label that names the cell where it began.
constexpr int kFirstBlank = limits::kLinkKinds + 1;
constexpr int kLabels = kFirstBlank + LinkCells::kBits;
constexpr bool isBlank(int kind) {
    return kind >= kFirstBlank;
}

/// Puts a blank on each of `cells`.
void layBlanks(LinkState& state, const LinkCells& cells);

PathMap pathMapOf(const LinkPlan& plan, const LinkState& state);

/// Removes a pair, hits what it touches and shifts the tiles. If a cover shields either tile, both stay.
void playLink(Play<LinkState>& play, Action link);

/// All that a turn does to the board, for dealing and searching, which keep no score and count no moves.
void advance(const LinkPlan& plan, LinkState& state, Action link);

/// With only these, taking a pair can never close a path or move a tile.
constexpr Mechanics kOpeningMechanics = kLayoutMechanics | kPassiveElementMechanics;
/// With only these, no tile comes or goes but in a pair.
constexpr Mechanics kPairKeepingMechanics =
    kOpeningMechanics | Mechanics{Mechanic::Shifts, Mechanic::Spreaders, Mechanic::LargeElements, Mechanic::Coats};
/// With only these, and no cover, nothing but its partner can tell a tile's kind.
constexpr Mechanics kKindBlindMechanics =
    kLayoutMechanics | Mechanics{Mechanic::Shifts, Mechanic::Elements, Mechanic::Items, Mechanic::Swappables};

}  // namespace mw
