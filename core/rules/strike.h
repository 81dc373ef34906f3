#pragma once

#include "core/rules/settle.h"

namespace mw {

/// A round that one cell starts by itself: a tapped special, or a booster with `line` as its reach.
template <class S>
MW_OUTLINE void playStrike(Play<S>& play, int cell, std::optional<Special> line) {
    Clearing<typename S::Cells> clearing;
    play.round = 1;
    if (line)
        Detonator<S>(play, clearing).fireBooster(cell, *line);
    else
        clearing.blasted.add(cell);
    if (play.plan.plain) {
        // There a clear knows only groups.
        clearing.matched = clearing.blasted & play.state.colors.tiles;
        addScore(play.state, blastScore(play.plan.level.rules, clearing.matched.count(), play.round));
    }
    clear(play, clearing);
    settle(play);
}

template <class S>
MW_OUTLINE void recordSwap(Play<S>& play, int from, int to) {
    play.recorder->rearranged({from, to}, {to, from});
    play.recorder->endStep(StepKind::Swap, 0);
}

}  // namespace mw
