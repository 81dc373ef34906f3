#pragma once

#include "core/rules/pieces.h"

namespace mw {

/// Moves what is on each cell of a loop to the next.
template <class S>
void turnBelt(Play<S>& play, const std::vector<int>& loop, const BeltMasks<typename S::Cells>& masks) {
    using Cells = typename S::Cells;
    S& state = play.state;
    const Cells& belt = masks.cells;
    const auto turn = [&](Cells& mask) MW_INLINE_LAMBDA {
        if ((mask & belt).any() && (belt - mask).any()) mask = masks.turned(mask, play.plan.stride);
    };
    if (play.recorder != nullptr)
        for (int from = loop.back(); const int to : loop) {
            if (state.occupied().has(from)) play.recorder->conveyed(from, to);
            from = to;
        }
    turn(state.colors.tiles);
    MW_UNROLL for (Cells& plane : state.colors.planes) plane = masks.turned(plane, play.plan.stride);
    if (play.plan.plain) return;
    const auto carrySlots = [&](Layer layer) {
        for (Slot carried = state.slot(loop.back(), layer); const int cell : loop)
            std::swap(carried, state.slot(cell, layer));
    };
    const bool wasAnchored = (state.anchored() & belt).any();
    if ((state.slotted() & belt).any()) {
        MW_UNROLL for (Cells* mask : {&state.specials, &state.elements, &state.riders, &state.standing, &state.timed})
            turn(*mask);
        carrySlots(Layer::Pieces);
    }
    if ((state.covers & belt).any()) {
        for (Cells* mask : {&state.covers, &state.pinned, &state.shielded, &state.sealed}) turn(*mask);
        carrySlots(Layer::Cover);
    }
    if (wasAnchored) traceFeeding(play);
}

/// Every conveyor makes one step, unless a large piece or cover lies on it. Says whether any did.
template <class S>
MW_OUTLINE bool stepConveyors(Play<S>& play) {
    const auto& plan = play.plan;
    bool stepped = false;
    for (std::size_t index = 0; index < plan.beltMasks.size(); ++index) {
        const auto carriesLarge = [&](Layer layer) MW_INLINE_LAMBDA {
            bool found = false;
            (play.state.elementsOn(layer) & plan.beltMasks[index].cells).forEach([&](int cell) {
                found |= plan.catalog.typeOf(play.state.slot(cell, layer)).isLarge;
            });
            return found;
        };
        const bool isJammed = carriesLarge(Layer::Pieces) || carriesLarge(Layer::Cover);
        if (!isJammed) turnBelt(play, plan.belts.loops[index], plan.beltMasks[index]);
        stepped |= !isJammed;
    }
    if (stepped && play.recorder != nullptr) play.recorder->endStep(StepKind::Convey, 0);
    return stepped;
}

}  // namespace mw
