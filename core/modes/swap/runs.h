#pragma once

#include "core/model/highlights.h"
#include "core/rules/state.h"

namespace mw {

/// The matched tiles of a board, by the way in which they match.
template <class Cells>
struct Runs {
    MW_INLINE Runs(const Plan<Cells>& plan, const Bonds<Cells>& bonds) {
        // The guard bit above each lane keeps a run from wrapping into the next.
        const Cells alongMiddles = bonds.up & bonds.up.up();
        const Cells acrossMiddles = bonds.right & plan.right(bonds.right);
        along = alongMiddles | alongMiddles.up() | alongMiddles.down();
        across = acrossMiddles | plan.left(acrossMiddles) | plan.right(acrossMiddles);
        if (plan.level.rules.flyers) {
            const Cells corners = bonds.up & bonds.right & plan.left(bonds.up);
            squares = corners | corners.up();
            squares |= plan.right(squares);
        }
    }

    MW_INLINE Cells all() const { return along | across | squares; }

    Cells along;    ///< In a run along a lane.
    Cells across;   ///< In a run across lanes.
    Cells squares;  ///< In a 2x2 square, under the `flyers` rule.
};

/// Calls `visit(group, size)` for each set of matched tiles of one colour that touch.
template <class Cells, class Visit>
MW_INLINE void forEachMatch(const Plan<Cells>& plan, const ColorPlanes<Cells>& colors, Cells matched, Visit visit) {
    // A group has three tiles or more, so fewer than six cannot be two groups. That spares most floods.
    constexpr int kTwoGroups = 6;
    for (int left = matched.count(); left > 0;) {
        if (left < kTwoGroups) return visit(matched, left);
        const int cell = matched.first();
        Cells group = colors.of(colors.at(cell)) & matched;
        int size = group.count();
        if (size >= kTwoGroups) {
            group = plan.flood(Cells::of(cell), group);
            size = group.count();
        }
        visit(group, size);
        matched -= group;
        left -= size;
    }
}

/// What a group's outline makes of it.
template <class Cells>
struct MatchForm {
    MW_OUTLINE MatchForm(const Plan<Cells>& plan, const Runs<Cells>& runs, const Cells& group, int size) {
        const Cells along = runs.along & group;
        const Cells across = runs.across & group;
        int alongLength = 0;
        int acrossLength = 0;
        for (Cells rest = along; rest.any(); rest &= rest.down()) ++alongLength;
        for (Cells rest = across; rest.any(); rest &= plan.left(rest)) ++acrossLength;
        const int longest = std::max(alongLength, acrossLength);
        crossings = along & across;

        const Cells insideAlong = crossings & along.up() & along.down();
        const Cells insideAcross = crossings & plan.left(across) & plan.right(across);
        const bool hasSquare = (runs.squares & group).any();
        if (longest >= 5)
            shape = Shape::Line5;
        else if (crossings.any())
            shape = (insideAlong & insideAcross).any()   ? Shape::Cross
                    : (insideAlong | insideAcross).any() ? Shape::T
                                                         : Shape::L;
        else
            shape = longest == 4 ? Shape::Line4 : hasSquare ? Shape::Square : Shape::Line3;

        const Rules& rules = plan.level.rules;
        const bool runsUpright = (alongLength >= acrossLength) == isVertical(plan.geometry.gravity());
        if (!rules.specials) return;
        if (reaches(longest, rules.rainbowAt))
            leaves = Special::Rainbow;
        else if (crossings.any() && reaches(size, rules.bombAt))
            leaves = Special::Bomb;
        else if (reaches(longest, rules.lineAt))
            leaves = runsUpright ? Special::Row : Special::Column;
        else if (hasSquare)
            leaves = Special::Flyer;
    }

    Shape shape = Shape::Line3;
    Special leaves = Special::None;
    Cells crossings;
};

}  // namespace mw
