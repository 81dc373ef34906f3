#pragma once

#include "core/rules/behaviors.h"
#include "core/rules/gravity.h"
#include "core/rules/refill.h"

namespace mw {

/// Falls, closing lanes, refills and slides, until nothing moves.
template <class S>
void comeToRest(Play<S>& play) {
    const auto& plan = play.plan;
    S& state = play.state;
    StepKind step = StepKind::Fall;
    // A portal could take a lane's pieces back as often as it closes.
    int closings = plan.uses(Mechanic::ClosingLanes) ? limits::kSide : 0;
    for (;;) {
        fall(play);
        if (plan.catalog.hasFallingLarge && dropLargePiece(play)) continue;
        // On a full rectangle, lanes that close leave no piece hanging.
        if (closings-- > 0 && step == StepKind::Fall && closeLanes(play) && !plan.simple) continue;
        const auto occupied = plan.plain ? state.colors.tiles : state.occupied();
        if (const auto empty = state.fed - occupied; empty.any() && !state.blind) {
            if (play.recorder != nullptr && step == StepKind::Fall) play.recorder->endMotions(step, play.round);
            step = StepKind::Refill;
            refill(play, empty);
        }
        if (!plan.hasSlides || (plan.cells - state.fed - occupied).none()) break;
        if (!(plan.uses(Mechanic::CellGravity) ? slideCellByCell(play) : slide(play))) break;
    }
    if (play.recorder != nullptr) play.recorder->endMotions(step, play.round);
}

/// Takes the items that have reached an exit off the board. Says whether there were any.
template <class S>
MW_OUTLINE bool removeItems(Play<S>& play) {
    const auto leaving =
        (elementsWith(play.plan.catalog, play.state, &Element::exits) & play.plan.exits) - play.state.pinned;
    // A spawner of items on an exit would go on for ever.
    if (leaving.none() || ++play.exitPasses > limits::kRounds) return false;
    forEachElement(play.plan, play.state, leaving, Layer::Pieces, [&](int cell, const auto& /*footprint*/) {
        const ElementType& type = play.plan.catalog.typeOf(play.state.slot(cell));
        countForGoals(play.state, type.dropGoals | type.goalsOnGoing(), -1);
        raiseEvent(play, cell, Layer::Pieces, Trigger::Exit, true);
        removeElement(play, cell, Layer::Pieces);
    });
    if (play.recorder != nullptr) play.recorder->endStep(StepKind::Exit, play.round);
    return true;
}

/// False where it is certain that `settle` would do nothing.
template <class S>
MW_INLINE bool maySettle(const Play<S>& play) {
    return (play.plan.cells - play.state.occupied()).any() || play.events.arePending() ||
           play.plan.uses(Mechanic::Items);
}

/// The second half of a round: behaviours run, the board comes to rest, and items leave.
template <class S>
MW_INLINE void settle(Play<S>& play) {
    do {
        if (play.events.arePending()) runBehaviors(play);
        comeToRest(play);
    } while (play.plan.uses(Mechanic::Items) && removeItems(play));
}

/// The same after a move's own clear, where it pays to have the commonest boards' path inline.
template <class S>
MW_INLINE void settleRound(Play<S>& play) {
    if (S::Cells::kBits > 256 || !play.plan.restsAtOnce || play.recorder != nullptr) return settle(play);
    fall(play);
    if (play.plan.uses(Mechanic::ClosingLanes)) closeLanes(play);
    if (const auto empty = play.state.fed - play.state.occupied(); empty.any() && !play.state.blind)
        refillEvenly(play, empty);
}

}  // namespace mw
