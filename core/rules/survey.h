#pragma once

#include "core/rules/goals.h"
#include "core/rules/outlook.h"

namespace mw {

template <class S>
void surveyElements(const Plan<typename S::Cells>& plan, const S& state, unsigned open, Outlook& outlook) {
    for (const Layer layer : kLayers)
        state.elementsOn(layer).forEach([&](int cell) {
            const Slot slot = state.slot(cell, layer);
            const ElementType& type = plan.catalog.typeOf(slot);
            unsigned goals = (type.clearGoals | type.collectGoals | type.dropGoals) & open;
            if (goals == 0) outlook.otherHits += slot.hits;
            const int work = type.traits.exits ? -plan.streams.nodes[cell].depth : slot.hits;
            for (; goals != 0; goals &= goals - 1) outlook.work[std::countr_zero(goals)] += work;
        });
}

/// The part of an outlook that all modes share.
template <class S>
MW_INLINE void surveyBoard(const Plan<typename S::Cells>& plan, const S& state, Outlook& outlook) {
    constexpr std::int64_t kFarOff = 1'000'000;  // Keeps the product below within an int.
    unsigned open = 0;
    for (std::size_t goal = 0; goal < plan.catalog.goals.size(); ++goal) {
        std::int64_t left = remainingFor(plan.catalog, state, goal);
        if (left > 0) open |= 1U << goal;
        if (plan.catalog.goals[goal].countsItems) left = std::min(left, kFarOff) * (plan.streams.deepest + 2);
        outlook.work[goal] = static_cast<int>(std::min<std::int64_t>(left, limits::kCount));
    }
    if (plan.plain) return;
    surveyElements(plan, state, open, outlook);
    if (state.specials.none()) return;
    state.specials.forEach([&](int cell) { ++outlook.specials[static_cast<int>(state.slot(cell).special)]; });
    outlook.specialsSideBySide = (state.specials & (state.specials.down() | plan.left(state.specials))).count();
}

}  // namespace mw
