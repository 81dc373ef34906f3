#pragma once

#include "core/edit/region.h"
#include "core/model/level.h"

namespace mw {

/// What a brush puts down.
struct Ink {
    Layer layer = Layer::Pieces;
    Token token;

    friend bool operator==(const Ink&, const Ink&) = default;
};

/// What erasing a piece leaves: `?` where the board refills, and otherwise an empty cell.
Token blankPiece(const Level& level);

/// The nearest thing to `token` that `level` can hold on that layer, for a token from another level or mode.
Token fitted(Token token, const Level& level, Layer layer);

/// Puts one token on a cell, if it may lie there: nothing lies under or over a hole, and a rider needs a tile. It may
/// tear a large element: see large.h.
void put(Board& board, Cell cell, const Ink& ink, LayerSet layers = LayerSet::all());

Level painted(Level level, const Region& region, const Ink& ink, LayerSet layers = LayerSet::all());

/// The topmost of `layers` with something painted on this cell: cover, rider, a piece other than `?`, then floor.
Ink topInk(const Board& board, Cell cell, LayerSet layers = LayerSet::all());

/// Takes the topmost thing off each cell. Spawners, exits and portals lie on top.
Level peeled(Level level, const Region& region, LayerSet layers = LayerSet::all());

/// Takes everything off each cell. Spawners, exits, portals and inner walls go with the pieces layer.
Level erased(Level level, const Region& region, LayerSet layers = LayerSet::all());

/// The distinct things painted in a region, by layer and then in order of appearance.
std::vector<Ink> inksIn(const Board& board, const Region& region);

Level replaced(Level level, const Region& region, const Ink& from, const Ink& to);

}  // namespace mw
