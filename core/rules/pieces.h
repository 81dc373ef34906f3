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

/// Works out again how far new pieces can fall. Needed whenever the anchored cells change.
template <class S>
void traceFeeding(Play<S>& play) {
    auto& fed = play.state.fed = play.plan.sourced;
    play.state.anchored().forEach([&](int cell) {
        for (; cell != kNoCell && fed.has(cell); cell = play.plan.streams.nodes[cell].follower) fed.remove(cell);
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

/// Puts an element on a cell whose layer is free.
template <class S>
MW_OUTLINE void placeElement(Play<S>& play, int cell, Slot slot) {
    S& state = play.state;
    const ElementType& type = play.plan.catalog.typeOf(slot);
    const Layer layer = type.traits.layer;
    state.elementsOn(layer).add(cell);
    state.slot(cell, layer) = slot;
    countForGoals(state, type.clearGoals, 1);
    if (layer == Layer::Pieces) state.standing.addIf(cell, !type.traits.falls);
    if (layer == Layer::Cover) applyCover(play, cell);
    if (state.fed.has(cell) && (state.standing.has(cell) || state.pinned.has(cell))) traceFeeding(play);
}

template <class S>
MW_OUTLINE void removeElement(Play<S>& play, int cell, Layer layer) {
    S& state = play.state;
    const bool wasAnchored = state.standing.has(cell) || state.pinned.has(cell);
    state.elementsOn(layer).remove(cell);
    countForGoals(state, play.plan.catalog.typeOf(state.slot(cell, layer)).clearGoals, -1);
    if (layer == Layer::Pieces) state.standing.remove(cell);
    if (layer == Layer::Cover)
        for (auto* mask : {&state.pinned, &state.shielded, &state.sealed}) mask->remove(cell);
    if (wasAnchored && layer != Layer::Floor) traceFeeding(play);
}

/// Puts a piece on an empty cell. A `?` takes its colour from the refill stream.
template <class S>
MW_OUTLINE void placePiece(Play<S>& play, int cell, const Piece& piece) {
    S& state = play.state;
    if (piece.kind == Token::Kind::Element) return placeElement(play, cell, piece.slot);
    if (piece.kind == Token::Kind::Tile) state.colors.put(cell, piece.color);
    if (piece.kind == Token::Kind::Random) state.colors.put(cell, 1 + state.refills.below(play.plan.level.colors));
    if (piece.slot.special != Special::None) {
        state.specials.add(cell);
        state.slot(cell) = piece.slot;
    }
}

/// Moves the piece on one cell to an empty one.
template <class S>
void movePiece(S& state, int from, int to) {
    if (state.colors.tiles.has(from)) {
        state.colors.put(to, state.colors.at(from));
        state.colors.erase(from);
    }
    for (auto* mask : {&state.specials, &state.elements, &state.standing})
        if (mask->has(from)) {
            mask->remove(from);
            mask->add(to);
            state.slot(to) = state.slot(from);
        }
}

template <class S>
void swapPieces(Play<S>& play, int a, int b) {
    S& state = play.state;
    const auto exchange = [&](auto& mask) {
        const bool differ = mask.has(a) != mask.has(b);
        mask = mask ^ ((S::Cells::of(a) | S::Cells::of(b)) & typename S::Cells().flippedIf(differ));
    };
    exchange(state.colors.tiles);
    MW_UNROLL for (auto& plane : state.colors.planes) exchange(plane);
    if (play.plan.plain) return;
    exchange(state.specials);
    exchange(state.elements);
    std::swap(state.slot(a), state.slot(b));
    if (state.standing.has(a) || state.standing.has(b)) {
        exchange(state.standing);
        traceFeeding(play);
    }
}

/// Moves all the pieces on `moving` by `offset`, which is what `shift` does to a set. They land on cells that are
/// empty, or that a piece with a lower index leaves.
template <class S, class Shift>
MW_INLINE void shiftPieces(Play<S>& play, const typename S::Cells& moving, Shift shift, int offset) {
    S& state = play.state;
    state.colors.move(moving, shift, offset);
    if (play.plan.plain) return;
    if (const auto carrying = moving & (state.specials | state.elements); carrying.any()) {
        carrying.forEach([&](int cell) { state.slot(cell + offset) = state.slot(cell); });
        state.specials = (state.specials - moving) | shift(state.specials & moving);
        state.elements = (state.elements - moving) | shift(state.elements & moving);
    }
}

/// The cells on the pieces layer whose element has a trait.
template <class S>
typename S::Cells elementsWith(const Catalog& catalog, const S& state, bool Element::*trait) {
    typename S::Cells found;
    state.elements.forEach([&](int cell) { found.addIf(cell, catalog.typeOf(state.slot(cell)).traits.*trait); });
    return found;
}

/// The board of the level as it is painted, with the `?` still empty.
template <class S>
MW_OUTLINE void setUp(Play<S>& play) {
    const auto& plan = play.plan;
    play.state.moveLimit = moveBudget(plan.level);
    for (std::size_t goal = 0; goal < plan.catalog.goals.size(); ++goal)
        if (plan.catalog.goals[goal].kind != GoalRule::Kind::ClearElement)
            play.state.goalCounts[goal] = plan.catalog.goals[goal].count;
    for (const Grid<Piece>& layer : plan.catalog.layers)
        plan.cells.forEach([&](int cell) {
            Piece piece = layer[plan.geometry.cellAt(cell)];
            if (piece.kind == Token::Kind::Random) piece.kind = Token::Kind::Empty;
            placePiece(play, cell, piece);
        });
    traceFeeding(play);
}

template <class S>
MW_OUTLINE Board boardOf(const Plan<typename S::Cells>& plan, const S& state) {
    Board board = plan.level.board;
    plan.cells.forEach([&](int cell) {
        const Cell place = plan.geometry.cellAt(cell);
        for (const Layer layer : kLayers)
            board.layer(layer)[place] =
                state.elementsOn(layer).has(cell) ? plan.catalog.tokenOf(state.slot(cell, layer)) : Token{};
        const Special special = state.specials.has(cell) ? state.slot(cell).special : Special::None;
        if (state.colors.tiles.has(cell))
            board.pieces[place] = Token::tile(state.colors.at(cell), special);
        else if (special != Special::None)
            board.pieces[place] = Token::colorless(special);
    });
    return board;
}

}  // namespace mw
