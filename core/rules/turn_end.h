#pragma once

#include "core/rules/conveyors.h"
#include "core/rules/spread.h"
#include "core/rules/timers.h"

namespace mw {

constexpr Mechanics kActingMechanics{Mechanic::Conveyors, Mechanic::Spreaders, Mechanic::Timers};

/// What the board does by itself after a move, for games and for the link solver alike. `stage(act)` runs one stage,
/// plays the rounds that follow if that says so, and tells whether the game goes on. So does this.
template <class S, class Stage>
bool letBoardAct(Play<S>& play, Stage stage) {
    if constexpr (requires { play.state.colors.planes; })
        if (play.plan.uses(Mechanic::Conveyors) && !stage(stepConveyors<S>)) return false;
    if (play.plan.uses(Mechanic::Spreaders)) {
        spread(play);
        // In version 1 spreading won nothing, and its games stay as they were.
        const bool mayWin = play.plan.mechanics.hasAnyOf({Mechanic::Coats, Mechanic::Timers});
        if (mayWin && !stage([](Play<S>&) { return false; })) return false;
    }
    return !play.plan.uses(Mechanic::Timers) || stage(runTimers<S>);
}

}  // namespace mw
