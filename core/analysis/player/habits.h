#pragma once

#include "core/analysis/player/weights.h"

namespace mw {

/// How a simulated player of some skill falls short of the best move. Chances are out of kWhole.
struct Habits {
    explicit Habits(double skill);

    Worth notices;       ///< A move.
    Worth noticesNear;   ///< One that is near the last.
    Worth noticesPairs;  ///< Times the chance of the same move, if it is a combination of specials.
    Worth foresees;      ///< In a turn: what a move sets up for the next.
    Worth nearBonus;
    Worth whim;         ///< The most that is added to a move's worth at random.
    int linksCompared;  ///< A link board can offer hundreds of pairs, and a player compares a handful.
};

}  // namespace mw
