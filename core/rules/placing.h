#pragma once

#include "core/rules/hits.h"

namespace mw {

inline Layer layerOf(const Catalog& catalog, const Piece& piece) {
    return piece.kind == Token::Kind::Element ? catalog.typeOf(piece.slot).traits.layer : Layer::Pieces;
}

template <class S>
typename S::Cells roomOn(Play<S>& play, Layer layer) {
    switch (layer) {
    case Layer::Floor: return play.plan.cells - play.state.floors;
    case Layer::Cover: return play.state.colors.tiles - play.state.covers;
    case Layer::Rider: return bareTiles(play.state) - play.state.covers;
    case Layer::Pieces: break;
    }
    return takeableCells(play);
}

/// What an element's behaviour or an enemy's skill places, at random within `area`. Returns the cells that it took.
template <class S>
MW_OUTLINE typename S::Cells placeProducts(Play<S>& play, const Reaction& reaction, const typename S::Cells& area) {
    using Cells = typename S::Cells;
    const SpawnTable& products = reaction.products;
    Random& random = play.state.refills;
    Cells placed;
    for (int number = 0; number < reaction.count; ++number) {
        const Piece& piece = products.pieces.size() > 1 ? products.draw(random) : products.pieces.front();
        const Layer layer = layerOf(play.plan.catalog, piece);
        const Cells corners = cornersFor(play.plan, piece, area, roomOn(play, layer) - placed);
        if (corners.none()) continue;
        const int cell = corners.pick([&](int count) { return random.below(count); });
        putProduct(play, cell, piece);
        placed |=
            piece.kind == Token::Kind::Element ? footprintAt(play.plan, play.state, cell, layer) : Cells::of(cell);
    }
    return placed;
}

}  // namespace mw
