#pragma once

#include "core/rules/gravity.h"

namespace mw {

/// The next piece of a source: from the script while it lasts, then from the spawner, and otherwise a `?`.
inline Piece nextPiece(const Tables& tables, Tally& tally, int source) {
    const Catalog& catalog = tables.catalog;
    const int lane = tables.geometry.laneOf(source);
    if (!catalog.queues.empty() && tally.queued[lane] < catalog.queues[lane].size())
        return catalog.queues[lane][tally.queued[lane]++];
    const int spawner = tables.streams.nodes[source].spawner;
    if (spawner == kNoCell || catalog.spawners[spawner].totalWeight == 0) return {Token::Kind::Random};
    const SpawnTable& table = catalog.spawners[spawner];
    int choice = 0;
    for (int drawn = tally.refills.below(table.totalWeight); drawn >= table.weights[choice];)
        drawn -= table.weights[choice++];
    return table.pieces[choice];
}

template <class S>
MW_OUTLINE void refillByStreams(Play<S>& play, const typename S::Cells& empty) {
    for (const int cell : play.plan.streams.order)
        if (empty.has(cell))
            placePiece(play, cell, nextPiece(play.plan, play.state, play.plan.streams.nodes[cell].source));
}

template <class Cells>
MW_OUTLINE void recordRefill(Recorder& recorder, const Streams& streams, const Cells& filled) {
    for (const int cell : streams.order)
        if (filled.has(cell)) recorder.entered(cell);
}

/// Fills `empty`, the cells that new pieces can fall to, in the order of Streams::order.
template <class S>
MW_INLINE void refill(Play<S>& play, const typename S::Cells& empty) {
    const auto& plan = play.plan;
    if (!plan.refillsBare) {
        refillByStreams(play, empty);
    } else {
        // The copy lets the generator stay in a register.
        Random random = play.state.refills;
        play.state.colors.fill(empty, [&, colors = plan.level.colors](int) { return 1 + random.below(colors); });
        play.state.refills = random;
    }
    if (play.recorder != nullptr) recordRefill(*play.recorder, plan.streams, empty);
}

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
        // On a full rectangle, lanes that close leave no piece hanging.
        if (closings-- > 0 && step == StepKind::Fall && closeLanes(play) && !plan.simple) continue;
        const auto occupied = plan.plain ? state.colors.tiles : state.occupied();
        if (const auto empty = state.fed - occupied; empty.any() && !state.blind) {
            if (play.recorder != nullptr && step == StepKind::Fall) play.recorder->endMotions(step, play.round);
            step = StepKind::Refill;
            refill(play, empty);
        }
        if (!plan.hasSlides || (plan.cells - state.fed - occupied).none() || !slide(play)) break;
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
    leaving.forEach([&](int cell) {
        const ElementType& type = play.plan.catalog.typeOf(play.state.slot(cell));
        countForGoals(play.state, type.dropGoals | type.collectGoals, -1);
        removeElement(play, cell, Layer::Pieces);
    });
    if (play.recorder != nullptr) play.recorder->endStep(StepKind::Exit, play.round);
    return true;
}

/// The second half of a round: the board comes to rest, and items leave.
template <class S>
MW_INLINE void settle(Play<S>& play) {
    do comeToRest(play);
    while (play.plan.uses(Mechanic::Items) && removeItems(play));
}

}  // namespace mw
