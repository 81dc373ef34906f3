#pragma once

#include "core/rules/recorder.h"
#include "core/rules/scoring.h"
#include "core/rules/state.h"

namespace mw {

template <class Cells>
MW_INLINE Cells groupAt(const Plan<Cells>& plan, const ColorPlanes<Cells>& colors, int cell) {
    return plan.flood(Cells::of(cell), colors.of(colors.at(cell)));
}

/// Calls `visit(group)` for the group of each tile in `tiles`, once a group.
template <class Cells, class Visit>
MW_INLINE void forEachGroup(const Plan<Cells>& plan, const ColorPlanes<Cells>& colors, Cells tiles, Visit visit) {
    while (tiles.any()) {
        const Cells group = groupAt(plan, colors, tiles.first());
        tiles -= group;
        visit(group);
    }
}

/// The tiles with two bonds. Every group of three or more has one.
template <class Cells>
MW_INLINE Cells jointsOf(const Plan<Cells>& plan, const Bonds<Cells>& bonds) {
    const Cells below = bonds.up.up();
    const Cells before = plan.right(bonds.right);
    return (bonds.up & below) | (bonds.right & before) | ((bonds.up | below) & (bonds.right | before));
}

template <class Cells>
MW_OUTLINE Cells tilesInLargeGroups(const Plan<Cells>& plan, const ColorPlanes<Cells>& colors, int smallest) {
    const Cells joints = jointsOf(plan, Bonds<Cells>(colors, plan.stride));
    Cells found;
    forEachGroup(plan, colors, joints, [&](const Cells& group) {
        if (group.count() >= smallest) found |= group;
    });
    return found;
}

/// The tiles whose group has at least `smallest`.
template <class Cells>
MW_INLINE Cells tilesInGroups(const Plan<Cells>& plan, const ColorPlanes<Cells>& colors, int smallest) {
    if (smallest == 2) return Bonds<Cells>(colors, plan.stride).tiles(plan.stride);
    return smallest < 2 ? colors.tiles : tilesInLargeGroups(plan, colors, smallest);
}

/// A line special lies the way its group does.
template <class Cells>
Special specialFor(const Plan<Cells>& plan, const Cells& group, int size) {
    const Rules& rules = plan.level.rules;
    if (!rules.specials) return Special::None;
    if (reaches(size, rules.rainbowAt)) return Special::Rainbow;
    if (reaches(size, rules.bombAt)) return Special::Bomb;
    if (!reaches(size, rules.lineAt)) return Special::None;
    std::uint64_t rows = 0;
    std::uint64_t columns = 0;
    group.forEach([&](int cell) {
        rows |= std::uint64_t{1} << plan.geometry.cellAt(cell).row;
        columns |= std::uint64_t{1} << plan.geometry.cellAt(cell).column;
    });
    return countBits(columns) > countBits(rows) ? Special::Row : Special::Column;
}

template <class S>
MW_OUTLINE Group describeGroup(const Plan<typename S::Cells>& plan, const S& state, const typename S::Cells& group,
                               int round) {
    const int size = group.count();
    return {state.colors.at(group.first()), Shape::Group, Recorder::listCells(plan.geometry, group),
            groupScore(plan.level.rules, size, round),
            (group - state.shielded).any() ? specialFor(plan, group, size) : Special::None};
}

}  // namespace mw
