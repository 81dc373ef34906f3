#pragma once

#include <algorithm>
#include <bit>

#include "core/rules/recorder.h"
#include "core/rules/state.h"

// Putting things on the board, taking them off and moving them, with the masks and goal counts kept in step.
namespace mw {

/// Adds `amount` to each goal that has a bit in `goals`. A count stops at 0.
inline void countForGoals(Tally& tally, unsigned goals, int amount) {
    for (; goals != 0; goals &= goals - 1) {
        int& count = tally.goalCounts[std::countr_zero(goals)];
        count = std::max(0, count + amount);
    }
}

/// No new piece falls to this cell or past it.
template <class S>
MW_INLINE void starveFrom(Play<S>& play, int cell) {
    auto& fed = play.state.fed;
    for (; cell != kNoCell && fed.has(cell); cell = play.plan.streams.nodes[cell].follower) fed.remove(cell);
}

/// Works out again how far new pieces can fall. Needed whenever the anchored cells change.
template <class S>
void traceFeeding(Play<S>& play) {
    play.state.fed = play.plan.sourced;
    play.state.anchored().forEach([&](int cell) { starveFrom(play, cell); });
}

/// The same where only these cells have become free.
template <class S>
MW_INLINE void feedThrough(Play<S>& play, const typename S::Cells& freed) {
    const auto& nodes = play.plan.streams.nodes;
    const auto anchored = play.state.anchored();
    auto& fed = play.state.fed;
    (freed & play.plan.sourced).forEach([&](int cell) {
        if (cell != nodes[cell].source && !fed.has(nodes[cell].feeder)) return;
        for (; cell != kNoCell && !anchored.has(cell); cell = nodes[cell].follower) fed.add(cell);
    });
}

/// Whether a cover seals its tile depends on the tile's colour, so this runs again when that changes.
template <class S>
void applyCover(Play<S>& play, int cell) {
    S& state = play.state;
    const Slot slot = state.slot(cell, Layer::Cover);
    const Element& cover = play.plan.catalog.typeOf(slot).traits;
    const bool wears = cover.hitByClearOn && slot.hits > 0;
    const bool rightColor = cover.color == 0 || (state.colors.tiles.has(cell) && state.colors.at(cell) == cover.color);
    state.pinned.addIf(cell, cover.pins);
    state.shielded.addIf(cell, cover.pins || (wears && cover.color == 0));
    state.sealed.remove(cell);
    state.sealed.addIf(cell, cover.pins && !(wears && rightColor));
}

template <class S>
Bounds boundsAt(const Plan<typename S::Cells>& plan, const S& state, int cell, Layer layer) {
    const ElementType& type = plan.catalog.typeOf(state.slot(cell, layer));
    const Cell place = plan.geometry.cellAt(cell);
    const Part part = type.isLarge ? state.parts[static_cast<int>(layer)][cell] : Part{};
    return {{place.row - part.row, place.column - part.column}, type.traits.width, type.traits.height};
}

template <class S>
MW_OUTLINE typename S::Cells largeFootprintAt(const Plan<typename S::Cells>& plan, const S& state, int cell,
                                              Layer layer) {
    return plan.box(boundsAt(plan, state, cell, layer));
}

/// All the cells of the element that is on this one.
template <class S>
MW_INLINE typename S::Cells footprintAt(const Plan<typename S::Cells>& plan, const S& state, int cell, Layer layer) {
    const bool isLarge = plan.catalog.typeOf(state.slot(cell, layer)).isLarge;
    return isLarge ? largeFootprintAt(plan, state, cell, layer) : S::Cells::of(cell);
}

/// Whether this is the one of its cells by which an element is counted.
template <class S>
MW_INLINE bool leads(const Plan<typename S::Cells>& plan, const S& state, int cell, Layer layer) {
    return !plan.catalog.typeOf(state.slot(cell, layer)).isLarge ||
           footprintAt(plan, state, cell, layer).first() == cell;
}

/// Calls `visit(cell, footprint)` once for each element with a cell in `cells`, with the first of those.
template <class S, class Visit>
void forEachElement(const Plan<typename S::Cells>& plan, const S& state, typename S::Cells cells, Layer layer,
                    Visit visit) {
    while (cells.any()) {
        const int cell = cells.first();
        const auto footprint = footprintAt(plan, state, cell, layer);
        cells -= footprint;
        visit(cell, footprint);
    }
}

/// Puts an element, or one part of it, on a cell whose layer is free.
template <class S>
MW_OUTLINE void placeElement(Play<S>& play, int cell, Slot slot, Part part = {}) {
    S& state = play.state;
    const ElementType& type = play.plan.catalog.typeOf(slot);
    const Layer layer = type.traits.layer;
    state.elementsOn(layer).add(cell);
    state.slot(cell, layer) = slot;
    if (type.isLarge) state.parts[static_cast<int>(layer)][cell] = part;
    if (leads(play.plan, state, cell, layer)) countForGoals(state, type.clearGoals, 1);
    if (type.coverGoals != 0 && play.plan.coverable.has(cell)) countForGoals(state, type.coverGoals, -1);
    if (layer == Layer::Pieces) state.standing.addIf(cell, !type.traits.falls || type.isLarge);
    if (type.traits.timer > 0 && hostOf(layer) == Layer::Pieces) state.timed.add(cell);
    if (layer == Layer::Cover) applyCover(play, cell);
    if (state.anchored().has(cell)) starveFrom(play, cell);
}

/// Puts an element with its top left on `corner`. Its cells are free.
template <class S>
MW_OUTLINE void placeWhole(Play<S>& play, Cell corner, Slot slot) {
    const Element& element = play.plan.catalog.typeOf(slot).traits;
    play.plan.box({corner, element.width, element.height}).forEach([&](int cell) {
        const Cell place = play.plan.geometry.cellAt(cell);
        placeElement(play, cell, slot,
                     {static_cast<std::uint8_t>(place.row - corner.row),
                      static_cast<std::uint8_t>(place.column - corner.column)});
    });
}

/// Takes the whole element off the board.
template <class S>
MW_OUTLINE void removeElement(Play<S>& play, int cell, Layer layer) {
    S& state = play.state;
    const ElementType& type = play.plan.catalog.typeOf(state.slot(cell, layer));
    const auto cells = footprintAt(play.plan, state, cell, layer);
    const bool wasAnchored = (cells & state.anchored()).any();
    state.elementsOn(layer) -= cells;
    countForGoals(state, type.clearGoals, -1);
    if (type.coverGoals != 0) countForGoals(state, type.coverGoals, (cells & play.plan.coverable).count());
    if (layer == Layer::Pieces) state.standing -= cells;
    if (hostOf(layer) == Layer::Pieces) state.timed -= cells;
    if (layer == Layer::Cover)
        for (auto* mask : {&state.pinned, &state.shielded, &state.sealed}) *mask -= cells;
    if (wasAnchored && layer != Layer::Floor) feedThrough(play, cells);
}

/// What a piece of one cell has besides a colour.
template <class S>
MW_INLINE void placeSlot(Play<S>& play, int cell, const Piece& piece) {
    if (piece.hasElement()) placeElement(play, cell, piece.slot);
    if (piece.special != Special::None) {
        play.state.specials.add(cell);
        play.state.slot(cell) = Slot::of(piece.special);
    }
}

/// Puts a piece of one cell on an empty cell. A `?` takes its colour from the refill stream.
template <class S>
MW_OUTLINE void placePiece(Play<S>& play, int cell, const Piece& piece) {
    S& state = play.state;
    if (piece.kind == Token::Kind::Tile) state.colors.put(cell, piece.color);
    if (piece.kind == Token::Kind::Random) state.colors.put(cell, play.plan.catalog.mix.draw(state.refills));
    placeSlot(play, cell, piece);
}

/// Tells an element's behaviours of something, if one of them waits for it.
template <class S>
void raiseEvent(Play<S>& play, int cell, Layer layer, Trigger trigger, bool isGone) {
    const Slot slot = play.state.slot(cell, layer);
    if (!play.plan.catalog.typeOf(slot).triggers.has(trigger)) return;
    const Cell corner = boundsAt(play.plan, play.state, cell, layer).corner;
    play.events.raise({slot.type,
                       trigger,
                       isGone,
                       {static_cast<std::uint8_t>(corner.row), static_cast<std::uint8_t>(corner.column)}});
}

/// Moves the piece on one cell to an empty one.
template <class S>
void movePiece(S& state, int from, int to) {
    if (state.colors.tiles.has(from)) {
        state.colors.put(to, state.colors.at(from));
        state.colors.erase(from);
    }
    for (auto* mask : {&state.specials, &state.elements, &state.riders, &state.standing, &state.timed})
        if (mask->has(from)) {
            mask->remove(from);
            mask->add(to);
            state.slot(to) = state.slot(from);
        }
}

template <class Cells>
MW_INLINE void exchangeBits(Cells& mask, int a, int b) {
    if constexpr (Cells::kBits <= 256) {
        const Cells both = Cells::of(a) | Cells::of(b);
        mask = mask ^ (both & Cells().flippedIf((mask & both).holdsOneOfTwo()));
    } else {
        const bool hadA = mask.has(a);
        const bool hadB = mask.has(b);
        mask.remove(a);
        mask.remove(b);
        mask.addIf(a, hadB);
        mask.addIf(b, hadA);
    }
}

template <class S>
MW_OUTLINE void swapSlots(Play<S>& play, int a, int b) {
    S& state = play.state;
    const auto both = S::Cells::of(a) | S::Cells::of(b);
    for (auto* mask : {&state.specials, &state.elements, &state.riders, &state.timed}) exchangeBits(*mask, a, b);
    std::swap(state.slot(a), state.slot(b));
    if ((both & state.standing).any()) {
        exchangeBits(state.standing, a, b);
        traceFeeding(play);
    }
}

template <class S>
MW_INLINE void swapPieces(Play<S>& play, int a, int b) {
    S& state = play.state;
    const auto both = S::Cells::of(a) | S::Cells::of(b);
    MW_UNROLL for (auto& plane : state.colors.planes) exchangeBits(plane, a, b);
    if ((both - state.colors.tiles).any()) exchangeBits(state.colors.tiles, a, b);
    if (!play.plan.plain && (both & state.slotted()).any()) swapSlots(play, a, b);
}

/// Moves all the pieces on `moving` by `offset`, which is what `shift` does to a set. They land on cells that are
/// empty, or that a piece with a lower index leaves.
template <class S, class Shift>
MW_INLINE void shiftPieces(Play<S>& play, const typename S::Cells& moving, Shift shift, int offset) {
    S& state = play.state;
    state.colors.move(moving, shift, offset);
    if (play.plan.plain) return;
    if (const auto carrying = moving & state.slotted(); carrying.any()) {
        carrying.forEach([&](int cell) { state.slot(cell + offset) = state.slot(cell); });
        state.specials = (state.specials - moving) | shift(state.specials & moving);
        state.elements = (state.elements - moving) | shift(state.elements & moving);
        state.riders = (state.riders - moving) | shift(state.riders & moving);
        state.timed = (state.timed - moving) | shift(state.timed & moving);
    }
}

/// The cells of a layer whose element's type passes a test.
template <class S, class Test>
typename S::Cells elementsWhere(const Catalog& catalog, const S& state, Layer layer, Test test) {
    typename S::Cells found;
    state.elementsOn(layer).forEach(
        [&](int cell) { found.addIf(cell, test(catalog.typeOf(state.slot(cell, layer)))); });
    return found;
}

template <class S>
typename S::Cells elementsWith(const Catalog& catalog, const S& state, bool Element::*trait,
                               Layer layer = Layer::Pieces) {
    return elementsWhere(catalog, state, layer, [&](const ElementType& type) { return type.traits.*trait; });
}

/// The tiles without a special or a rider.
template <class S>
MW_INLINE typename S::Cells bareTiles(const S& state) {
    return state.colors.tiles - state.specials - state.riders;
}

/// The pieces that a player may move.
template <class S>
MW_INLINE typename S::Cells swappableCells(const Plan<typename S::Cells>& plan, const S& state) {
    if (plan.plain) return state.colors.tiles;
    auto movable = state.colors.tiles | state.specials;
    if (plan.uses(Mechanic::Swappables)) movable |= elementsWith(plan.catalog, state, &Element::swappable);
    return movable - state.pinned;
}

}  // namespace mw
