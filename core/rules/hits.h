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
    const auto free = play.plan.cells - state.specials - state.elements - state.riders - state.covers;
    return linksPairs(play.plan.level.mode) ? free - state.colors.tiles : free;
}

/// The cells that a round reaches, by HitCause.
template <class Cells>
struct Reached {
    const Cells& cleared;
    const Cells& onCell;  ///< Where a clear counts as being on an element.
    const Cells& beside;
    const Cells& blasted;
};

template <class S>
MW_OUTLINE typename S::Cells findHitsByTraits(const Play<S>& play, Layer layer, const typename S::Cells& candidates,
                                              const Reached<typename S::Cells>& reached) {
    const S& state = play.state;
    typename S::Cells hit;
    candidates.forEach([&](int cell) MW_INLINE_LAMBDA {
        const ElementType& type = play.plan.catalog.typeOf(state.slot(cell, layer));
        HitCauses causes;
        causes.addIf(HitCause::Special, reached.blasted.has(cell));
        if (type.traits.color == 0) {
            causes.addIf(HitCause::ClearOn, reached.onCell.has(cell));
            causes.addIf(HitCause::ClearBeside, reached.beside.has(cell));
        } else {
            const auto colored = state.colors.of(type.traits.color);
            causes.addIf(HitCause::ClearOn, (reached.onCell & colored).has(cell));
            causes.addIf(HitCause::ClearBeside, play.plan.beside(reached.cleared & colored).has(cell));
        }
        hit.addIf(cell, type.hitBy.hasAnyOf(causes));
    });
    return hit;
}

/// The elements of one layer that a round hits.
template <class S>
MW_INLINE typename S::Cells findHits(const Play<S>& play, Layer layer, const Reached<typename S::Cells>& reached) {
    const HitCauses causes = play.plan.catalog.hitBy[static_cast<int>(layer)];
    typename S::Cells hit;
    if (causes.empty()) return hit;
    if (causes.has(HitCause::ClearOn)) hit |= reached.onCell;
    if (causes.has(HitCause::ClearBeside)) hit |= reached.beside;
    if (causes.has(HitCause::Special)) hit |= reached.blasted;
    hit &= play.state.elementsOn(layer);
    return play.plan.catalog.areHitAlike[static_cast<int>(layer)] || hit.none()
               ? hit
               : findHitsByTraits(play, layer, hit, reached);
}

/// Whether all the cells of a piece with its top left on `corner` are among `room`.
template <class Cells>
bool fitsAt(const Plan<Cells>& plan, const Piece& piece, Cell corner, const Cells& room) {
    const Element& element = plan.catalog.typeOf(piece.slot).traits;
    return (plan.box({corner, element.width, element.height}) & room).count() == element.width * element.height;
}

/// Those of `corners` on which the top left of a piece may lie, if it is to stay within `room`.
template <class Cells>
Cells cornersFor(const Plan<Cells>& plan, const Piece& piece, Cells corners, const Cells& room) {
    corners &= room;
    if (piece.kind == Token::Kind::Element && plan.catalog.typeOf(piece.slot).isLarge)
        Cells(corners).forEach([&](int cell) {
            if (!fitsAt(plan, piece, plan.geometry.cellAt(cell), room)) corners.remove(cell);
        });
    return corners;
}

/// Puts a piece of any layer and size with its top left on a cell. One of the pieces layer takes the place of bare
/// tiles.
template <class S>
MW_OUTLINE void putProduct(Play<S>& play, int cell, const Piece& piece) {
    if (piece.kind != Token::Kind::Element) {
        play.state.colors.erase(cell);
        return placePiece(play, cell, piece);
    }
    const Element& element = play.plan.catalog.typeOf(piece.slot).traits;
    const Cell corner = play.plan.geometry.cellAt(cell);
    if (element.layer == Layer::Pieces) play.state.colors.erase(play.plan.box({corner, element.width, element.height}));
    placeWhole(play, corner, piece.slot);
}

/// Says whether it broke.
template <class S>
MW_OUTLINE bool hitElement(Play<S>& play, int cell, Layer layer) {
    using Cells = typename S::Cells;
    S& state = play.state;
    const auto& plan = play.plan;
    Slot& slot = state.slot(cell, layer);
    const ElementType& type = plan.catalog.typeOf(slot);
    play.kindsHit[type.kind] = true;
    const bool breaks = layer == Layer::Rider || (slot.hits > 0 && --slot.hits == 0);
    if (!breaks && type.onlyWears) return false;
    if (type.traits.hitResetsTimer) slot.clock = type.freshClock();

    const Cells cells = footprintAt(plan, state, cell, layer);
    if (type.isLarge) cells.forEach([&](int part) { state.slot(part, layer) = slot; });
    if (!type.triggers.empty()) {
        raiseEvent(play, cell, layer, Trigger::Hit, breaks);
        if (breaks) raiseEvent(play, cell, layer, Trigger::Break, true);
    }
    if (breaks) {
        countForGoals(state, type.goalsOnGoing(), -1);
        removeElement(play, cell, layer);
        if (type.leaves.kind != Token::Kind::Empty)
            if (const Cells room = cornersFor(plan, type.leaves, cells, takeableCells(play)); room.any())
                putProduct(play, room.first(), type.leaves);
    }
    if (type.emits.kind != Token::Kind::Empty)
        if (const Cells room = cornersFor(plan, type.emits, plan.beside(cells) - cells, takeableCells(play));
            room.any())
            putProduct(play, room.pick([&](int count) { return state.refills.below(count); }), type.emits);
    return breaks;
}

/// How many cleared tiles there are of each colour, and at 0 of any.
using ClearCounts = std::array<int, limits::kLinkKinds + 1>;

/// Hits each element with a cell in `struck`: once, or as often as its traits make of the round.
template <class S>
MW_OUTLINE void hitElements(Play<S>& play, const typename S::Cells& struck, const typename S::Cells& listening,
                            Layer layer, const ClearCounts* clears) {
    forEachElement(play.plan, play.state, struck | listening, layer, [&](int cell, const auto& footprint) {
        const Element& element = play.plan.catalog.typeOf(play.state.slot(cell, layer)).traits;
        int hits = element.hitsEachCell ? (footprint & struck).count() : int{(footprint & struck).any()};
        if ((footprint & listening).any()) hits = std::max(hits, (*clears)[element.color]);
        while (hits-- > 0 && !hitElement(play, cell, layer)) {
        }
    });
}

template <class S>
void leaveSpecials(Play<S>& play, const Clearing<typename S::Cells>& clearing) {
    const Level& level = play.plan.level;
    clearing.born.forEach([&](int cell) {
        const Slot special = clearing.bornAs[cell];
        const bool isNew = special.hits == 0;
        play.state.feats.specialsMade += isNew ? 1 : 0;
        if (isNew && (special.special() == Special::Rainbow || hasColorlessSpecials(level.mode, level.rules)))
            play.state.colors.erase(cell);
        play.state.specials.add(cell);
        play.state.slot(cell) = special;
    });
}

/// The elements that a round hits, by layer, all found before anything changes.
template <class S>
class RoundHits {
public:
    using Cells = typename S::Cells;

    MW_INLINE RoundHits(Play<S>& play, const Clearing<Cells>& clearing, const Cells& cleared) : play_(play) {
        const Cells beside = play.plan.beside(cleared);
        const Cells pieces = findHits(play, Layer::Pieces, {cleared, {}, beside, clearing.blasted});
        struck_ = {pieces - play.state.shielded,
                   findHits(play, Layer::Floor, {cleared, cleared, beside, clearing.blasted}),
                   findHits(play, Layer::Cover,
                            {cleared, clearing.matched | clearing.blasted | pieces, beside, clearing.blasted})};
        if (play.plan.uses(Mechanic::ClearsAnywhere)) listen(cleared);
    }

    void spare(const Cells& cells, Layer layer) {
        if (layer == Layer::Rider) return;
        struck_[static_cast<int>(layer)] -= cells;
        listening_[static_cast<int>(layer)] -= cells;
    }

    MW_INLINE void land() {
        const bool onceEach = !play_.plan.mechanics.hasAnyOf({Mechanic::LargeElements, Mechanic::ClearsAnywhere});
        MW_UNROLL for (const Layer layer : kLayers) {
            const Cells& struck = struck_[static_cast<int>(layer)];
            const Cells& listening = listening_[static_cast<int>(layer)];
            if ((struck | listening).none()) continue;
            if (onceEach)
                struck.forEach([&](int cell) { hitElement(play_, cell, layer); });
            else
                hitElements(play_, struck, listening, layer, &clears_);
        }
    }

private:
    MW_OUTLINE void listen(const Cells& cleared) {
        const S& state = play_.state;
        clears_ = {};
        (cleared & state.colors.tiles).forEach([&](int cell) {
            ++clears_[0];
            // A link tile that is still being dealt has no kind.
            if (const int color = state.colors.at(cell); color < std::ssize(clears_)) ++clears_[color];
        });
        for (const Layer layer : kLayers)
            listening_[static_cast<int>(layer)] =
                elementsWith(play_.plan.catalog, state, &Element::hitByClearAnywhere, layer);
        listening_[static_cast<int>(Layer::Pieces)] -= state.shielded;
    }

    Play<S>& play_;
    std::array<Cells, 3> struck_;
    std::array<Cells, 3> listening_;
    ClearCounts clears_;  ///< Unset unless something listens.
};

/// A clear on a board with specials or elements.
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

    const auto takeTiles = [&] {
        state.colors.erase(cleared - clearing.born);
        state.specials -= cleared;
    };
    if (play.plan.catalog.types.empty()) {
        takeTiles();
        if (clearing.born.any()) leaveSpecials(play, clearing);
        return cleared;
    }
    RoundHits<S> hits(play, clearing, cleared);
    if (play.actor != nullptr) hits.spare(play.actor->cells, play.actor->layer);
    takeTiles();
    if (const Cells riders = state.riders & cleared; riders.any())
        riders.forEach([&](int cell) { hitElement(play, cell, Layer::Rider); });
    if (clearing.born.any()) leaveSpecials(play, clearing);
    hits.land();
    if (clearing.coated.any()) layCoats(play, clearing);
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
