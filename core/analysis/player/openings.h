#pragma once

#include "core/modes/blast/groups.h"
#include "core/rules/pieces.h"

namespace mw {

/// What a player spots for the move after this one. It is a glance and no rule: it overlooks walls and squares.
template <class Cells>
struct Openings {
    Cells cleared;  ///< The cells that one move or another would clear.
    bool line = false;
    bool bomb = false;
    bool rainbow = false;
    int bonds = 0;
};

/// For each colour, the cells into which a tile of it can be swapped to complete a run.
template <class S>
Openings<typename S::Cells> swapOpenings(const Plan<typename S::Cells>& plan, const S& state) {
    using Cells = typename S::Cells;
    const auto colors = matchableColors(plan, state);
    const Cells movable = plan.plain ? colors.tiles : (colors.tiles | state.specials) - state.pinned;
    Cells fours, corners, fives;
    Openings<Cells> found;
    for (int color = 1; color <= plan.level.colors; ++color) {
        // Each set holds the cells that have this colour so far off in that direction.
        const Cells same = colors.of(color);
        const Cells gaps = movable - same;
        const Cells above = same.down() & gaps, below = same.up() & gaps;
        const Cells after = plan.left(same) & gaps, before = plan.right(same) & gaps;
        const Cells pairsUp = same & same.down(), pairsAcross = same & plan.left(same);
        const Cells twoAbove = pairsUp.down() & gaps, twoBelow = pairsUp.up().up() & gaps;
        const Cells twoAfter = plan.left(pairsAcross) & gaps, twoBefore = plan.right(plan.right(pairsAcross)) & gaps;

        const Cells movers = same & movable;
        const Cells fromAbove = movers.down(), fromBelow = movers.up();
        const Cells fromAfter = plan.left(movers), fromBefore = plan.right(movers);
        const Cells upright = fromAbove | fromBelow, sideways = fromAfter | fromBefore;

        const Cells up = twoAbove & (sideways | fromBelow), down = twoBelow & (sideways | fromAbove);
        const Cells on = twoAfter & (upright | fromBefore), back = twoBefore & (upright | fromAfter);
        const Cells along = above & below & sideways, across = after & before & upright;
        found.cleared |= up | down | on | back | along | across | (along | up | up.up()).up() |
                         (along | down | down.down()).down() | plan.right(across | on | plan.right(on)) |
                         plan.left(across | back | plan.left(back));
        fours |= (along & (twoAbove | twoBelow)) | (across & (twoAfter | twoBefore));
        fives |= (along & twoAbove & twoBelow) | (across & twoAfter & twoBefore);
        corners |= (along & ((twoAfter & fromBefore) | (twoBefore & fromAfter))) |
                   (across & ((twoAbove & fromBelow) | (twoBelow & fromAbove))) |
                   (((twoAbove & fromBelow) | (twoBelow & fromAbove)) & (twoAfter | twoBefore)) |
                   (((twoAfter & fromBefore) | (twoBefore & fromAfter)) & (twoAbove | twoBelow));
    }
    const Rules& rules = plan.level.rules;
    if (!rules.specials) return found;
    found.rainbow = reaches(5, rules.rainbowAt) && fives.any();
    found.bomb = reaches(5, rules.bombAt) && corners.any();
    found.line = reaches(4, rules.lineAt) && fours.any();
    return found;
}

/// The longest run that the tile on `from` would be in, if it changed places with the piece on `to`.
template <class S>
int runAfterSwap(const Plan<typename S::Cells>& plan, const S& state, int from, int to) {
    if (!state.colors.tiles.has(from) || state.pinned.has(from)) return 0;
    auto same = state.colors.of(state.colors.at(from)) - state.sealed;
    same.remove(from);
    int longest = 0;
    for (const int axis : {1, plan.stride}) {
        int length = 1;
        for (const int step : {axis, -axis})
            for (int cell = to + step; cell >= 0 && cell < plan.geometry.size() && same.has(cell); cell += step)
                ++length;
        longest = std::max(longest, length);
    }
    return longest;
}

template <class S>
Openings<typename S::Cells> tapOpenings(const Plan<typename S::Cells>& plan, const S& state) {
    using Cells = typename S::Cells;
    const auto colors = matchableColors(plan, state);
    const Bonds<Cells> bonds(colors, plan.stride);
    Openings<Cells> found{.cleared = bonds.tiles(plan.stride), .bonds = bonds.up.count() + bonds.right.count()};
    if (!plan.level.rules.specials) return found;
    forEachGroup(plan, colors, jointsOf(plan, bonds), [&](const Cells& group) {
        const int size = group.count();
        if (size < plan.smallestLeavingSpecial) return;
        const Special special = specialFor(plan, group, size);
        found.line |= isLine(special);
        found.bomb |= special == Special::Bomb;
        found.rainbow |= special == Special::Rainbow;
    });
    return found;
}

}  // namespace mw
