#pragma once

#include "core/rules/behaviors.h"

namespace mw {

/// The elements of a layer that may have a timer.
template <class S>
MW_INLINE typename S::Cells timedOn(const S& state, Layer layer) {
    return hostOf(layer) == Layer::Pieces ? state.elementsOn(layer) & state.timed : state.elementsOn(layer);
}

/// At the start of a turn, so that what was set in the last one now counts.
template <class S>
MW_OUTLINE void windTimers(const Catalog& catalog, S& state) {
    catalog.timedLayers.forEach([&](Layer layer) {
        timedOn(state, layer).forEach([&](int cell) { state.slot(cell, layer).clock &= ~Slot::kFresh; });
    });
}

/// All timers count down, and then those at 0 fire. Says whether any did.
template <class S>
MW_OUTLINE bool runTimers(Play<S>& play) {
    S& state = play.state;
    std::array<typename S::Cells, kElementLayers.size()> due;
    typename S::Cells anyDue;
    bool ticked = false;
    play.plan.catalog.timedLayers.forEach([&](Layer layer) MW_INLINE_LAMBDA {
        timedOn(state, layer).forEach([&](int cell) {
            Slot& slot = state.slot(cell, layer);
            if (slot.clock == 0 || slot.clock >= Slot::kFresh) return;
            ticked = true;
            if (--slot.clock > 0) return;
            slot.clock = static_cast<std::uint8_t>(play.plan.catalog.typeOf(slot).traits.timer);
            due[static_cast<int>(layer)].add(cell);
            anyDue.add(cell);
        });
    });
    if (ticked && play.recorder != nullptr) play.recorder->endStep(StepKind::Timer, 0);
    anyDue.forEach([&](int cell) {
        MW_UNROLL for (const Layer layer : kElementLayers) {
            if (due[static_cast<int>(layer)].has(cell) && leads(play.plan, state, cell, layer))
                raiseEvent(play, cell, layer, Trigger::Timer, false);
        }
    });
    if (!play.events.arePending()) return false;
    runBehaviors(play);
    return true;
}

}  // namespace mw
