#pragma once

#include "core/rules/pieces.h"

namespace mw {

template <class Cells>
MW_OUTLINE void recordShift(Recorder& recorder, const Cells& moving, int offset) {
    moving.forEach([&](int cell) {
        if (offset == -1)
            recorder.fell(cell, cell - 1);
        else
            recorder.moved(cell, cell + offset);
    });
}

/// Closes the gaps of the stream that runs through the empty cell `gap`, piece by piece.
template <class S>
void compactStream(Play<S>& play, int gap, const typename S::Cells& anchored) {
    S& state = play.state;
    const auto& nodes = play.plan.streams.nodes;
    const auto isOpen = [&](int cell) { return cell != kNoCell && !anchored.has(cell); };
    const auto holdsPiece = [&](int cell) {
        return state.colors.tiles.has(cell) || state.specials.has(cell) || state.elements.has(cell);
    };
    if (holdsPiece(gap)) return;
    // The gap right under a piece does all the work. A record lists the streams by their first gap, as 1.0 did.
    if (const int feeder = nodes[gap].feeder; play.recorder == nullptr && !(isOpen(feeder) && holdsPiece(feeder)))
        return;
    while (isOpen(nodes[gap].follower) && !holdsPiece(nodes[gap].follower)) gap = nodes[gap].follower;
    for (int cell = nodes[gap].feeder; isOpen(cell); cell = nodes[cell].feeder) {
        if (!holdsPiece(cell)) continue;
        movePiece(state, cell, gap);
        if (play.recorder != nullptr) play.recorder->fell(cell, gap);
        gap = nodes[gap].feeder;
    }
}

template <class S>
MW_OUTLINE void fallOverJumps(Play<S>& play) {
    const auto anchored = play.state.anchored();
    (play.plan.jumpTargets - anchored - play.state.occupied()).forEach([&](int gap) {
        compactStream(play, gap, anchored);
    });
}

/// Adding a gap to its stretch of passable cells carries to the top of the stretch, and so flips every cell above it.
/// That finds all that can drop, on the whole board at once.
template <class Cells>
MW_INLINE Cells hangingPieces(const Cells& passable, const Cells& occupied) {
    return (passable.plus(passable - occupied) ^ passable) & occupied;
}

/// Calls `shift(moving)` for each step, until nothing hangs. Gives the cells that are occupied then.
template <class Cells, class Shift>
MW_INLINE Cells dropAll(const Cells& passable, Cells occupied, Cells moving, Shift shift) {
    const auto step = [&]() MW_INLINE_LAMBDA {
        shift(moving);
        occupied = (occupied ^ moving) | moving.down();
        moving = hangingPieces(passable, occupied);
    };
    // Most falls take one or two steps, and an idle step costs less than a mispredicted branch.
    step();
    step();
    while (moving.any()) step();
    return occupied;
}

template <class S>
MW_OUTLINE void dropPieces(Play<S>& play, const typename S::Cells& passable, const typename S::Cells& hanging) {
    using Cells = typename S::Cells;
    Cells occupied = play.state.occupied();
    for (Cells moving = hanging; moving.any(); moving = hangingPieces(passable, occupied)) {
        occupied = (occupied ^ moving) | moving.down();
        shiftPieces(
            play, moving, [](const Cells& set) { return set.down(); }, -1);
        if (play.recorder != nullptr) recordShift(*play.recorder, moving, -1);
    }
}

/// Lets every piece follow its stream as far as it can.
template <class S>
MW_INLINE void fall(Play<S>& play) {
    using Cells = typename S::Cells;
    S& state = play.state;
    Cells passable = play.plan.fedFromAbove;
    Cells occupied = state.colors.tiles;
    if (!play.plan.plain) {
        passable -= state.anchored() | state.anchored().down();
        occupied = state.occupied();
    }
    const Cells hanging = hangingPieces(passable, occupied);
    if constexpr (Cells::kBits <= 512 && requires { state.colors.planes; }) {
        if (play.recorder == nullptr && (play.plan.plain || (hanging & state.slotted()).none())) {
            // Only colours move, and a copy of them stays in registers.
            auto planes = state.colors.planes;
            const Cells others = occupied - state.colors.tiles;
            state.colors.tiles =
                others ^ dropAll(passable, occupied, hanging, [&](const Cells& moving) MW_INLINE_LAMBDA {
                    MW_UNROLL for (Cells& plane : planes) plane = (plane - moving) | (plane & moving).down();
                });
            state.colors.planes = planes;
        } else {
            dropPieces(play, passable, hanging);
        }
    } else {
        dropPieces(play, passable, hanging);
    }
    if (play.plan.hasJumps && (play.plan.jumpTargets - state.occupied()).any()) fallOverJumps(play);
}

/// One diagonal step into every empty cell that has a donor, the lane before first. Says whether anything moved.
///
/// Slides always end. Each one either moves a piece deeper, or takes it from a stream that is refilled, which adds a
/// piece to the board.
template <class S>
MW_OUTLINE bool slide(Play<S>& play) {
    using Cells = typename S::Cells;
    const auto& plan = play.plan;
    Cells loose = play.state.occupied() - play.state.anchored();
    Cells empty = plan.cells - play.state.occupied() - play.state.anchored();
    if (play.state.blind) empty -= play.state.fed;
    bool moved = false;
    const auto slideFrom = [&](Streams::Side side, auto toTarget, auto toDonor, int offset) {
        const Cells barred = plan.uphillSlides[side] - toTarget(play.state.fed);
        const Cells targets = (toTarget(loose) & empty & plan.slideTargets[side]) - barred;
        if (targets.none()) return;
        const Cells donors = toDonor(targets);
        shiftPieces(play, donors, toTarget, offset);
        if (play.recorder != nullptr) recordShift(*play.recorder, donors, offset);
        loose -= donors;
        empty -= targets;
        moved = true;
    };
    slideFrom(
        Streams::Before, [&](const Cells& set) { return plan.right(set).down(); },
        [&](const Cells& set) { return plan.left(set).up(); }, plan.stride - 1);
    slideFrom(
        Streams::After, [&](const Cells& set) { return plan.left(set).down(); },
        [&](const Cells& set) { return plan.right(set).up(); }, -plan.stride - 1);
    return moved;
}

/// The same under gravity by cell, where each cell has its own diagonals. First, streams that join others move on.
template <class S>
MW_OUTLINE bool slideCellByCell(Play<S>& play) {
    S& state = play.state;
    const auto& nodes = play.plan.streams.nodes;
    auto loose = state.occupied() - state.anchored();
    auto empty = play.plan.cells - state.occupied() - state.anchored();
    if (state.blind) empty -= state.fed;
    bool moved = false;
    const auto step = [&](int from, int to) {
        if (!loose.has(from) || !empty.has(to)) return;
        movePiece(state, from, to);
        if (play.recorder != nullptr) play.recorder->moved(from, to);
        loose.remove(from);
        empty.remove(to);
        moved = true;
    };
    for (const int cell : play.plan.streams.joining) step(cell, nodes[cell].joins);
    if (moved) return true;
    for (const Streams::Side side : {Streams::Before, Streams::After})
        (empty & play.plan.slideTargets[side]).forEach([&](int cell) {
            const int donor = nodes[cell].donors[side];
            if (!play.plan.uphillSlides[side].has(cell) || state.fed.has(donor)) step(donor, cell);
        });
    return moved;
}

/// One step for the first large piece that falls and has only free cells ahead. Says whether there was one.
template <class S>
MW_OUTLINE bool dropLargePiece(Play<S>& play) {
    S& state = play.state;
    const auto& plan = play.plan;
    const auto falling = elementsWhere(plan.catalog, state, Layer::Pieces,
                                       [](const ElementType& type) { return type.isLarge && type.traits.falls; });
    bool dropped = false;
    forEachElement(plan, state, falling, Layer::Pieces, [&](int first, const auto& cells) {
        if (dropped) return;
        const Bounds from = boundsAt(plan, state, first, Layer::Pieces);
        const Direction way = plan.streams.nodes[first].direction;
        const Bounds to{neighbor(from.corner, way), from.width, from.height};
        if (cells.count() < from.width * from.height || ((cells | plan.box(to)) & state.pinned).any()) return;
        bool isFree = ((plan.box(to) - cells) & state.occupied()).none();
        cells.forEach([&](int cell) {
            const int next = plan.streams.nodes[cell].follower;
            isFree = isFree && next != kNoCell && !plan.streams.nodes[next].byPortal &&
                     plan.geometry.cellAt(next) == neighbor(plan.geometry.cellAt(cell), way);
        });
        if (!isFree) return;
        // The front goes first, so that no part arrives where another still is.
        for (auto left = cells; play.recorder != nullptr && left.any();)
            left.forEach([&](int cell) {
                if (left.has(plan.streams.nodes[cell].follower)) return;
                play.recorder->fell(cell, plan.streams.nodes[cell].follower);
                left.remove(cell);
            });
        const Slot slot = state.slot(first);
        removeElement(play, first, Layer::Pieces);
        placeWhole(play, to.corner, slot);
        dropped = true;
    });
    return dropped;
}

/// The guard bits of the lanes that hold any of `set`.
template <class Cells>
MW_INLINE Cells lanesHolding(const Plan<Cells>& plan, const Cells& set) {
    return set.plus(plan.laneBodies) & plan.laneGuards;
}

/// Moves the lanes after an empty one into it, up to the first lane with a piece that cannot make the step.
template <class S>
MW_OUTLINE bool closeLane(Play<S>& play, int emptyLane) {
    using Cells = typename S::Cells;
    const auto& plan = play.plan;
    const Cells occupied = play.state.occupied();
    const Cells anchored = play.state.anchored();
    const Cells stuck = lanesHolding(plan, occupied - (plan.right(plan.openRight - anchored) - anchored));
    Cells moving;
    for (int lane = emptyLane + 1; lane < plan.geometry.lanes() && !stuck.has((lane + 1) * plan.stride - 1); ++lane)
        moving |= plan.lanes[lane];
    moving &= occupied;
    shiftPieces(
        play, moving, [&](const Cells& set) { return plan.left(set); }, -plan.stride);
    if (play.recorder != nullptr) recordShift(*play.recorder, moving, -plan.stride);
    return moving.any();
}

/// Closes empty lanes toward the first. Says whether anything moved.
template <class S>
MW_INLINE bool closeLanes(Play<S>& play) {
    const auto& plan = play.plan;
    for (bool moved = false;; moved = true) {
        const auto holding = lanesHolding(plan, plan.plain ? play.state.colors.tiles : play.state.occupied());
        auto gaps = plan.left(holding) - holding;
        for (; gaps.any() && !closeLane(play, gaps.first() / plan.stride);) gaps.remove(gaps.first());
        if (gaps.none()) return moved;
    }
}

}  // namespace mw
