#pragma once

#include "core/modes/action.h"
#include "core/modes/swap/runs.h"
#include "core/rules/hits.h"
#include "core/rules/settle.h"

namespace mw {

/// A special appears on the cell that was moved, or else where the runs cross, or else in the middle of the group.
template <class Cells>
int birthplace(const Cells& room, const Cells& crossings, const Action* swap) {
    if (swap != nullptr && room.has(swap->to)) return swap->to;
    if (swap != nullptr && room.has(swap->from)) return swap->from;
    return (room & crossings).any() ? (room & crossings).first() : room.pick([](int count) { return (count - 1) / 2; });
}

template <class S>
MW_OUTLINE void shapeMatch(Play<S>& play, Clearing<typename S::Cells>& clearing, const Runs<typename S::Cells>& runs,
                           const typename S::Cells& group, int size, const Action* swap) {
    const MatchForm<typename S::Cells> form(play.plan, runs, group, size);
    const auto room = group - play.state.shielded;
    const Special leaves = room.any() ? form.leaves : Special::None;
    if (leaves != Special::None) clearing.leave(birthplace(room, form.crossings, swap), leaves);
    if (play.plan.uses(Mechanic::Coats)) noteCoat(play, clearing, group);
    if (Recorder* recorder = play.recorder)
        recorder->step().groups.push_back({play.state.colors.at(group.first()), form.shape, recorder->cellsOf(group),
                                           groupScore(play.plan.level.rules, size, play.round), leaves});
}

template <class S>
void useUpIfSwapped(Play<S>& play, int cell, Layer layer) {
    const ElementType& type = play.plan.catalog.typeOf(play.state.slot(cell));
    if (!type.triggers.has(Trigger::Swap)) return;
    raiseEvent(play, cell, layer, Trigger::Swap, true);
    countForGoals(play.state, type.goalsOnGoing(), -1);
    removeElement(play, cell, layer);
}

/// What two swapped pieces set off by themselves: a combination, a special or a behaviour.
template <class S>
MW_OUTLINE void fireSwapped(Play<S>& play, Clearing<typename S::Cells>& clearing, Action swap) {
    const S& state = play.state;
    Detonator<S> detonator(play, clearing);
    if (state.specials.has(swap.from) && state.specials.has(swap.to))
        return detonator.combine(swap.to, swap.to, swap.from);
    for (const int cell : {swap.to, swap.from}) {
        const int other = swap.from + swap.to - cell;
        if (!state.colors.tiles.has(other)) continue;
        if (state.specials.has(cell)) {
            if (state.slot(cell).special() == Special::Rainbow)
                detonator.fireRainbow(cell, state.colors.at(other));
            else if (play.plan.uses(Mechanic::SwapFires))
                clearing.blasted.add(cell);
        } else if ((state.elements | state.riders).has(cell)) {
            useUpIfSwapped(play, cell, state.riders.has(cell) ? Layer::Rider : Layer::Pieces);
        }
    }
}

/// Rounds of clear, fall and refill until nothing matches. `swap` is the move that began them, if any did.
template <class S>
MW_OUTLINE void cascade(Play<S>& play, const Action* swap) {
    using Cells = typename S::Cells;
    const Plan<Cells>& plan = play.plan;
    const Rules& rules = plan.level.rules;
    S& state = play.state;
    const int smallestShaped = play.recorder != nullptr || plan.uses(Mechanic::Coats) ? 0 : plan.smallestLeavingSpecial;
    for (;; swap = nullptr) {
        const Runs<Cells> runs(plan, Bonds<Cells>(matchableColors(plan, state), plan.stride));
        Clearing<Cells> clearing;
        clearing.matched = runs.all();
        bool isUsedUp = false;
        if (!plan.plain) {
            if (swap != nullptr &&
                (state.specials.has(swap->from) || state.specials.has(swap->to) || plan.catalog.hasSwapTriggers)) {
                fireSwapped(play, clearing, *swap);
                isUsedUp = play.events.arePending();
            }
            if (plan.uses(Mechanic::BombTwice)) clearing.blasted |= armedBombs(state);
        }
        if (((clearing.matched | clearing.blasted).none() && !isUsedUp) || !beginRound(play)) return;

        std::int64_t points = 0;
        forEachMatch(plan, state.colors, clearing.matched, [&](const Cells& group, int size) {
            points += groupScore(rules, size, play.round);
            if (size >= smallestShaped) shapeMatch(play, clearing, runs, group, size, swap);
        });
        addScore(state, points);
        clear(play, clearing);
        settleRound(play);
    }
}

}  // namespace mw
