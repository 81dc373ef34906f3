#pragma once

#include "core/rules/pieces.h"

namespace mw {

/// Moves what is on each cell of a loop to the next.
template <class S>
void turnBelt(Play<S>& play, const std::vector<int>& loop, const BeltMasks<typename S::Cells>& masks) {
    using Cells = typename S::Cells;
    S& state = play.state;
    const Cells& belt = masks.cells;
    const auto turn = [&](Cells& mask) {
        if ((mask & belt).any() && (belt - mask).any()) mask = masks.turned(mask, play.plan.stride);
    };
    if (play.recorder != nullptr)
        for (int from = loop.back(); const int to : loop) {
            if (state.occupied().has(from)) play.recorder->conveyed(from, to);
            from = to;
        }
    turn(state.colors.tiles);
    for (Cells& plane : state.colors.planes) plane = masks.turned(plane, play.plan.stride);
    if (play.plan.plain || ((state.slotted() | state.covers) & belt).none()) return;
    for (Cells* mask : {&state.specials, &state.elements, &state.riders, &state.standing, &state.covers, &state.pinned,
                        &state.shielded, &state.sealed})
        turn(*mask);
    for (const Layer layer : {Layer::Pieces, Layer::Cover})
        for (Slot carried = state.slot(loop.back(), layer); const int cell : loop)
            std::swap(carried, state.slot(cell, layer));
    if ((state.anchored() & belt).any()) traceFeeding(play);
}

/// Every conveyor makes one step, unless a large piece or cover lies on it. Says whether any did.
template <class S>
MW_OUTLINE bool stepConveyors(Play<S>& play) {
    const auto& plan = play.plan;
    bool stepped = false;
    for (std::size_t index = 0; index < plan.beltMasks.size(); ++index) {
        bool isJammed = false;
        for (const Layer layer : {Layer::Pieces, Layer::Cover})
            (play.state.elementsOn(layer) & plan.beltMasks[index].cells).forEach([&](int cell) {
                isJammed |= plan.catalog.typeOf(play.state.slot(cell, layer)).isLarge;
            });
        if (!isJammed) turnBelt(play, plan.belts.loops[index], plan.beltMasks[index]);
        stepped |= !isJammed;
    }
    if (stepped && play.recorder != nullptr) play.recorder->endStep(StepKind::Convey, 0);
    return stepped;
}

}  // namespace mw
