#pragma once

#include "core/rules/clearing.h"
#include "core/rules/pieces.h"

namespace mw {

/// If one group or blast clears a tile on a floor that coats, that floor is to lie under all that it clears.
template <class S>
MW_OUTLINE void noteCoat(Play<S>& play, Clearing<typename S::Cells>& clearing, const typename S::Cells& reach) {
    const S& state = play.state;
    const auto cleared = (reach & (state.colors.tiles | state.specials)) - state.shielded;
    const auto coats = cleared & elementsWith(play.plan.catalog, state, &Element::coats, Layer::Floor);
    if (coats.none()) return;
    const std::uint16_t type = state.slot(coats.first(), Layer::Floor).type;
    (cleared - clearing.coated).forEach([&](int cell) { clearing.coatedBy[cell] = type; });
    clearing.coated |= cleared;
}

/// After the round's hits, so that it takes the place of a floor that has just broken.
template <class S>
MW_OUTLINE void layCoats(Play<S>& play, const Clearing<typename S::Cells>& clearing) {
    (clearing.coated - play.state.floors).forEach([&](int cell) {
        placeElement(play, cell, play.plan.catalog.types[clearing.coatedBy[cell]].coat.slot);
    });
}

}  // namespace mw
