#pragma once

#include "core/rules/hits.h"

namespace mw {

/// Where an element of this layer may spread to.
template <class S>
typename S::Cells spreadRoom(const Play<S>& play, Layer layer) {
    const S& state = play.state;
    if (layer == Layer::Floor) return play.plan.cells - state.floors - state.standing;
    if (layer == Layer::Cover) return state.colors.tiles - state.covers;
    // A piece on an empty cell could hang in the air, except in link, where only a pair makes pieces shift.
    return linksPairs(play.plan.level.mode) ? takeableCells(play) : takeableCells(play) & state.colors.tiles;
}

/// Each spreading element that the turn did not hit takes one cell beside one of its copies.
template <class S>
MW_OUTLINE void spread(Play<S>& play) {
    S& state = play.state;
    const Catalog& catalog = play.plan.catalog;
    bool changed = false;
    for (const ElementType& type : catalog.types) {
        if (!type.traits.spreads || play.kindsHit[type.kind]) continue;
        play.kindsHit[type.kind] = true;  // Its other types have had their turn too.
        const Layer layer = type.traits.layer;
        const auto copies = elementsWhere(
            catalog, state, layer, [&](const ElementType& other) { return other.kind == type.kind && !other.isLarge; });
        const auto room = play.plan.beside(copies) & spreadRoom(play, layer);
        if (room.none()) continue;

        const int cell = room.pick([&](int count) { return state.refills.below(count); });
        Slot slot = state.slot((play.plan.beside(S::Cells::of(cell)) & copies).first(), layer);
        slot.hits = static_cast<std::uint8_t>(type.traits.hits);
        slot.clock = catalog.typeOf(slot).freshClock();
        if (layer == Layer::Pieces) state.colors.erase(cell);
        placeElement(play, cell, slot);
        changed = true;
    }
    if (changed && play.recorder != nullptr) play.recorder->endStep(StepKind::Spread, 0);
}

}  // namespace mw
