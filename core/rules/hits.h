#pragma once

#include "core/base/fixed_vector.h"
#include "core/rules/pieces.h"
#include "core/rules/scoring.h"
#include "core/rules/specials.h"

namespace mw {

/// The cells that an element's product, or a spreading piece, may take. In link it would break a pair to take a tile.
template <class S>
typename S::Cells takeableCells(const Play<S>& play) {
    const S& state = play.state;
    const auto free = play.plan.cells - state.specials - state.elements - state.covers;
    return linksPairs(play.plan.level.mode) ? free - state.colors.tiles : free;
}

/// The elements of one layer that a round hits. `onCell` are the cells where a clear counts as being on them.
template <class S>
typename S::Cells findHits(const Play<S>& play, Layer layer, const typename S::Cells& cleared,
                           const typename S::Cells& onCell, const typename S::Cells& beside,
                           const typename S::Cells& blasted) {
    const S& state = play.state;
    typename S::Cells hit;
    (state.elementsOn(layer) & (onCell | beside | blasted)).forEach([&](int cell) {
        const Element& element = play.plan.catalog.typeOf(state.slot(cell, layer)).traits;
        bool byClearOn = element.hitByClearOn && onCell.has(cell);
        bool byClearBeside = element.hitByClearBeside && beside.has(cell);
        if (element.color != 0) {
            const auto colored = state.colors.of(element.color);
            byClearOn = byClearOn && colored.has(cell);
            byClearBeside = byClearBeside && play.plan.beside(cleared & colored).has(cell);
        }
        hit.addIf(cell, byClearOn || byClearBeside || (element.hitBySpecial && blasted.has(cell)));
    });
    return hit;
}

template <class S>
void replacePiece(Play<S>& play, int cell, const Piece& piece) {
    play.state.colors.erase(cell);
    placePiece(play, cell, piece);
}

template <class S>
MW_OUTLINE void hitElement(Play<S>& play, int cell, Layer layer) {
    S& state = play.state;
    Slot& slot = state.slot(cell, layer);
    const ElementType& type = play.plan.catalog.typeOf(slot);
    play.kindsHit[type.kind] = true;
    if (slot.hits > 0 && --slot.hits == 0) {
        countForGoals(state, type.collectGoals, -1);
        removeElement(play, cell, layer);
        if (type.leaves.kind != Token::Kind::Empty && takeableCells(play).has(cell))
            replacePiece(play, cell, type.leaves);
    }
    if (type.emits.kind == Token::Kind::Empty) return;
    if (const auto room = play.plan.beside(S::Cells::of(cell)) & takeableCells(play); room.any())
        replacePiece(play, room.pick([&](int count) { return state.refills.below(count); }), type.emits);
}

template <class S>
void leaveSpecials(Play<S>& play, const Clearing<typename S::Cells>& clearing) {
    clearing.born.forEach([&](int cell) {
        const Special special = clearing.bornAs[cell];
        if (special == Special::Rainbow || !typeOf(play.plan.level.mode).coloredSpecials) play.state.colors.erase(cell);
        play.state.specials.add(cell);
        play.state.slot(cell) = {0, 0, special};
    });
}

/// A clear on a board with specials or elements. All hits are found before anything changes, so each element takes
/// one at most.
template <class S>
MW_OUTLINE typename S::Cells clearWithHits(Play<S>& play, Clearing<typename S::Cells>& clearing) {
    using Cells = typename S::Cells;
    S& state = play.state;
    if ((state.specials & (clearing.matched | clearing.blasted)).any()) Detonator<S>(play, clearing).fireAll();
    const Cells struck = clearing.matched | clearing.blasted;
    const Cells cleared = (struck & (state.colors.tiles | state.specials)) - state.shielded;
    if (clearing.blasted.any())
        addScore(state, blastScore(play.plan.level.rules, (cleared - clearing.matched).count(), play.round));
    if (play.plan.catalog.collectsColors) collectTiles(play, cleared);

    std::array<Cells, 3> hits;
    const bool hasElements = !play.plan.catalog.types.empty();
    if (hasElements) {
        const Cells beside = play.plan.beside(cleared);
        const Cells pieces = findHits(play, Layer::Pieces, cleared, {}, beside, clearing.blasted);
        hits = {pieces - state.shielded, findHits(play, Layer::Floor, cleared, cleared, beside, clearing.blasted),
                findHits(play, Layer::Cover, cleared, struck | pieces, beside, clearing.blasted)};
    }
    state.colors.erase(cleared - clearing.born);
    state.specials -= cleared;
    leaveSpecials(play, clearing);
    if (hasElements)
        for (const Layer layer : kLayers)
            hits[static_cast<int>(layer)].forEach([&](int cell) { hitElement(play, cell, layer); });
    return cleared;
}

template <class S>
MW_INLINE typename S::Cells clearTiles(Play<S>& play, Clearing<typename S::Cells>& clearing) {
    typename S::Cells cleared = clearing.matched;
    if (play.plan.plain) {
        if (play.plan.catalog.collectsColors) collectTiles(play, cleared);
        play.state.colors.erase(cleared);
    } else {
        cleared = clearWithHits(play, clearing);
    }
    play.state.clearedThisTurn |= cleared;
    if (play.recorder != nullptr) play.recorder->endStep(StepKind::Clear, play.round);
    return cleared;
}

template <class S>
MW_OUTLINE void clearAndTell(Play<S>& play, Clearing<typename S::Cells>& clearing) {
    const auto before = play.state.colors;
    FixedVector<ClearedTile, S::Cells::kBits> tiles;
    (clearTiles(play, clearing) & before.tiles).forEach([&](int cell) {
        const Cell place = play.plan.geometry.cellAt(cell);
        tiles.push({place.row, place.column, before.at(cell)});
    });
    play.listener->onClear({tiles.begin(), tiles.end()}, play.round);
}

/// Says whether the turn may have another round.
template <class S>
MW_INLINE bool beginRound(Play<S>& play) {
    if (play.round == limits::kRounds) {
        if (play.recorder != nullptr) play.recorder->markCapped();
        return false;
    }
    ++play.round;
    return true;
}

/// The first half of a round: specials go off, tiles leave and elements are hit.
template <class S>
MW_INLINE void clear(Play<S>& play, Clearing<typename S::Cells>& clearing) {
    if (play.listener != nullptr)
        clearAndTell(play, clearing);
    else
        clearTiles(play, clearing);
}

}  // namespace mw
