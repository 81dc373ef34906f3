#pragma once

#include "core/rules/spread.h"

namespace mw {

/// What the board does by itself after a move, for games and for the link solver alike.
template <class S>
MW_INLINE void letBoardAct(Play<S>& play) {
    if (play.plan.uses(Mechanic::Spreaders)) spread(play);
}

}  // namespace mw
