#pragma once

#include "core/rules/pieces.h"

namespace mw {

/// Moves what is on each cell of a loop to the next. `belt` is the loop as a set.
template <class S>
void turnBelt(Play<S>& play, const std::vector<int>& loop, const typename S::Cells& belt) {
    using Cells = typename S::Cells;
    S& state = play.state;
    const auto forEachStep = [&](auto visit) {
        for (int from = loop.back(); const int to : loop) visit(std::exchange(from, to), to);
    };
    const auto turn = [&](Cells& mask) {
        if ((mask & belt).none() || (belt - mask).none()) return;
        const Cells before = mask;
        mask -= belt;
        forEachStep([&](int from, int to) { mask.addIf(to, before.has(from)); });
    };
    if (play.recorder != nullptr)
        forEachStep([&](int from, int to) {
            if (state.occupied().has(from)) play.recorder->conveyed(from, to);
        });
    turn(state.colors.tiles);
    for (Cells& plane : state.colors.planes) turn(plane);
    if (play.plan.plain || ((state.specials | state.elements | state.riders | state.covers) & belt).none()) return;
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
    for (std::size_t index = 0; index < plan.beltCells.size(); ++index) {
        bool isJammed = false;
        for (const Layer layer : {Layer::Pieces, Layer::Cover})
            (play.state.elementsOn(layer) & plan.beltCells[index]).forEach([&](int cell) {
                isJammed |= plan.catalog.typeOf(play.state.slot(cell, layer)).isLarge;
            });
        if (!isJammed) turnBelt(play, plan.belts.loops[index], plan.beltCells[index]);
        stepped |= !isJammed;
    }
    if (stepped && play.recorder != nullptr) play.recorder->endStep(StepKind::Convey, 0);
    return stepped;
}

}  // namespace mw
