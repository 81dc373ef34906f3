#pragma once

#include "core/modes/action.h"
#include "core/modes/game.h"
#include "core/modes/position.h"

namespace mw {

/// Gives highlights an order that does not depend on gravity.
void sortRowByRow(Highlights& highlights);

/// What ModeEngine asks of a mode, with the answers of one that has no state and no ending of its own. A mode is
/// trivially copyable, and also has:
///
///   deal(play, seed), open(play), apply(play, action), findMoves(play), shuffle(play)
///   addActions(plan, state, actions), randomAction(plan, state, random), judge(plan, state, move)
///   highlights(plan, state)
struct ModeBase {
    /// How the game stands by the mode's own measure, goals aside.
    static bool isWon(const auto& /*state*/) { return false; }
    static bool isLost() { return false; }
    /// After a move's cascade.
    static void respond(auto& /*play*/) {}

    static const Combat* combat() { return nullptr; }
    static bool tapsAlike(const auto& /*plan*/, const auto& /*state*/, int /*cell*/, int /*other*/) { return false; }
    static void describe(Snapshot& /*snapshot*/) {}
    static void imagine(std::uint64_t /*seed*/) {}
    static std::uint64_t hash() { return 0; }
    static int wave() { return 0; }
};

}  // namespace mw
