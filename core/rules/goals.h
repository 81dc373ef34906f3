#pragma once

#include "core/rules/pieces.h"

namespace mw {

/// What is left of a goal: points, things to collect, or things on the board.
template <class S>
MW_INLINE std::int64_t remainingFor(const Catalog& catalog, const S& state, std::size_t goal) {
    const GoalRule& rule = catalog.goals[goal];
    switch (rule.kind) {
    case GoalRule::Kind::Score: return std::max<std::int64_t>(0, rule.count - state.score);
    case GoalRule::Kind::ClearTiles: return (state.colors.tiles | state.specials).count();
    case GoalRule::Kind::ClearColor: return state.colors.of(rule.target).count();
    case GoalRule::Kind::Never: return 1;
    default: return state.goalCounts[goal];
    }
}

/// A level without goals never meets them.
template <class S>
MW_INLINE bool goalsAreMet(const Catalog& catalog, const S& state) {
    for (std::size_t goal = 0; goal < catalog.goals.size(); ++goal) {
        // This runs after every move, and a test for an empty board is far cheaper than a count.
        if (catalog.goals[goal].kind == GoalRule::Kind::ClearTiles && state.colors.tiles.any()) return false;
        if (remainingFor(catalog, state, goal) > 0) return false;
    }
    return !catalog.goals.empty();
}

/// Counts cleared tiles toward the goals that collect them. They are still on the board.
template <class S>
MW_OUTLINE void collectTiles(Play<S>& play, const typename S::Cells& cleared) {
    S& state = play.state;
    for (std::size_t goal = 0; goal < play.plan.catalog.goals.size(); ++goal) {
        const GoalRule& rule = play.plan.catalog.goals[goal];
        if (rule.kind != GoalRule::Kind::CollectColor) continue;
        const int collected =
            (cleared & (rule.target == 0 ? state.colors.tiles : state.colors.of(rule.target))).count();
        state.goalCounts[goal] = std::max(0, state.goalCounts[goal] - collected);
    }
}

/// Counts a special that has gone off, or with a `partner` a combination.
inline void collectSpecial(const Catalog& catalog, Tally& tally, Special special, Special partner = Special::None) {
    for (std::size_t goal = 0; goal < catalog.goals.size(); ++goal) {
        const SpecialTarget& wanted = catalog.goals[goal].specials;
        const bool counts = partner == Special::None ? wanted.leader.has(special) && wanted.partner.empty()
                                                     : (wanted.leader.has(special) && wanted.partner.has(partner)) ||
                                                           (wanted.leader.has(partner) && wanted.partner.has(special));
        if (counts) tally.goalCounts[goal] = std::max(0, tally.goalCounts[goal] - 1);
    }
}

/// The goals that are not met yet, a bit each.
template <class S>
unsigned openGoals(const Catalog& catalog, const S& state) {
    unsigned open = 0;
    for (std::size_t goal = 0; goal < catalog.goals.size(); ++goal)
        if (remainingFor(catalog, state, goal) > 0) open |= 1U << goal;
    return open;
}

/// The cells that hold something that an open goal asks for.
template <class S>
MW_OUTLINE typename S::Cells goalCells(const Plan<typename S::Cells>& plan, const S& state) {
    const Catalog& catalog = plan.catalog;
    const unsigned open = openGoals(catalog, state);
    typename S::Cells found;
    for (const Layer layer : kElementLayers)
        found |= elementsWhere(catalog, state, layer, [&](const ElementType& type) {
            return ((type.clearGoals | type.collectGoals | type.dropGoals) & open) != 0;
        });
    for (std::size_t goal = 0; goal < catalog.goals.size(); ++goal) {
        const GoalRule& rule = catalog.goals[goal];
        const bool wantsTiles = rule.kind == GoalRule::Kind::CollectColor || rule.kind == GoalRule::Kind::ClearColor ||
                                rule.kind == GoalRule::Kind::ClearTiles;
        if (wantsTiles && (open >> goal & 1U) != 0)
            found |= rule.target == 0 ? state.colors.tiles : state.colors.of(rule.target);
        if (rule.kind == GoalRule::Kind::Cover)
            found |= plan.coverable - elementsWhere(catalog, state, Layer::Floor, [&](const ElementType& type) {
                         return (type.coverGoals >> goal & 1U) != 0;
                     });
    }
    return found;
}

}  // namespace mw
