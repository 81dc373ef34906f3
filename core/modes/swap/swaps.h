#pragma once

#include "core/modes/swap/runs.h"
#include "core/rules/pieces.h"

// All the legal swaps of a board as two masks: the cells that swap with the one above, and with the one in the next
// lane. Both come from one routine that is written along an axis and across it, and is run both ways round.
namespace mw {

/// Reads a set one cell further on along an axis, or one cell back: `on(set).has(x)` is `set.has(x + 1)`.
template <class Cells>
struct LaneAxis {
    MW_INLINE Cells on(const Cells& set) const { return set.down(); }
    MW_INLINE Cells back(const Cells& set) const { return set.up(); }
};

template <class Cells>
struct CrossAxis {
    MW_INLINE Cells on(const Cells& set) const { return set.left(stride); }
    MW_INLINE Cells back(const Cells& set) const { return set.right(stride); }
    int stride;
};

/// Which tiles are alike, seen along the axis of a swap. A cell x swaps with y, the next cell on that axis.
template <class Cells>
struct Likeness {
    Cells next;     ///< x and y.
    Cells skip;     ///< x and the cell after y.
    Cells side;     ///< x and its next neighbour across the axis.
    Cells rising;   ///< x and the next neighbour of y.
    Cells falling;  ///< y and the next neighbour of x.
};

/// The cells x whose swap with y puts either tile in a run or, with `squares`, in a 2x2 square.
template <class Cells, class Axis, class Side>
MW_INLINE Cells matchingSwaps(const Likeness<Cells>& like, Axis axis, Side side, bool squares) {
    // The neighbours of its new cell that each tile is like: ahead of it, and to either side.
    const Cells xAhead = like.skip;
    const Cells xNext = like.rising;
    const Cells xPrevious = side.back(like.falling);
    const Cells yAhead = axis.back(like.skip);
    const Cells yNext = like.falling;
    const Cells yPrevious = side.back(like.rising);
    // Whether those neighbours continue with a second tile of their colour.
    const Cells pairNext = side.on(like.side);
    const Cells pairPrevious = side.back(side.back(like.side));

    Cells found = (xAhead & axis.on(axis.on(like.next))) | (xNext & (xPrevious | axis.on(pairNext))) |
                  (xPrevious & axis.on(pairPrevious)) | (yAhead & axis.back(axis.back(like.next))) |
                  (yNext & (yPrevious | pairNext)) | (yPrevious & pairPrevious);
    if (squares) {
        const Cells edgeNext = side.on(like.next);
        const Cells edgePrevious = side.back(like.next);
        found |= (xAhead & ((xNext & axis.on(edgeNext)) | (xPrevious & axis.on(edgePrevious)))) |
                 (yAhead & ((yNext & axis.back(edgeNext)) | (yPrevious & axis.back(edgePrevious))));
    }
    return found;
}

/// The pieces that a swap with any tile sets off: a rainbow, and what a rule or a behaviour adds.
template <class S>
MW_OUTLINE typename S::Cells eagerPieces(const Plan<typename S::Cells>& plan, const S& state) {
    typename S::Cells eager;
    if (plan.uses(Mechanic::SwapFires))
        eager = state.specials;
    else
        (state.specials - state.colors.tiles).forEach([&](int cell) {
            eager.addIf(cell, state.slot(cell).special() == Special::Rainbow);
        });
    if (plan.catalog.hasSwapTriggers)
        for (const Layer layer : {Layer::Pieces, Layer::Rider})
            eager |= elementsWhere(plan.catalog, state, layer,
                                   [](const ElementType& type) { return type.triggers.has(Trigger::Swap); });
    return eager;
}

template <class S>
MW_INLINE std::array<typename S::Cells, 2> legalSwaps(const Plan<typename S::Cells>& plan, const S& state) {
    using Cells = typename S::Cells;
    const LaneAxis<Cells> lane;
    const CrossAxis<Cells> cross{plan.stride};
    const auto stepped = [](const ColorPlanes<Cells>& planes, auto axis) {
        return planes.shifted([&](const Cells& set) { return axis.on(set); });
    };
    const ColorPlanes<Cells> colors = matchableColors(plan, state);
    const ColorPlanes<Cells> above = stepped(colors, lane);
    const ColorPlanes<Cells> beside = stepped(colors, cross);
    const Bonds<Cells> bonds(colors, plan.stride);
    const Cells rising = colors.sameAs(stepped(beside, lane));
    const Cells falling = above.sameAs(beside);
    const bool squares = plan.level.rules.flyers;

    Cells up = matchingSwaps<Cells>({bonds.up, colors.sameAs(stepped(above, lane)), bonds.right, rising, falling}, lane,
                                    cross, squares);
    Cells right = matchingSwaps<Cells>({bonds.right, colors.sameAs(stepped(beside, cross)), bonds.up, rising, falling},
                                       cross, lane, squares);

    // Two tiles of one colour may swap if they stand in a match already, as they can on a painted board.
    if (const Cells matched = Runs<Cells>(plan, bonds).all(); matched.any()) [[unlikely]] {
        up |= bonds.up & (matched | lane.on(matched));
        right |= bonds.right & (matched | cross.on(matched));
    }
    if (!plan.plain && (state.specials.any() || plan.catalog.hasSwapTriggers)) {
        const Cells eager = eagerPieces(plan, state);
        const Cells& tiles = state.colors.tiles;
        const auto firing = [&](auto axis) MW_INLINE_LAMBDA {
            return (state.specials & axis.on(state.specials)) | (eager & axis.on(tiles)) | (tiles & axis.on(eager));
        };
        up |= firing(lane);
        right |= firing(cross);
    }
    const Cells movable = swappableCells(plan, state);
    return {up & plan.openUp & movable & lane.on(movable), right & plan.openRight & movable & cross.on(movable)};
}

}  // namespace mw
