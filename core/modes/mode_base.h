#pragma once

#include <cstdlib>

#include "core/modes/action.h"
#include "core/modes/game.h"
#include "core/modes/position.h"
#include "core/rules/pieces.h"

namespace mw {

/// Gives groups and links an order that does not depend on gravity.
void sortRowByRow(Highlights& highlights);

/// Whether two pieces can change places, whatever that would make.
template <class S>
std::optional<Refusal> judgeSwitch(const Plan<typename S::Cells>& plan, const S& state, const Move& move) {
    if (std::abs(move.from.row - move.to.row) + std::abs(move.from.column - move.to.column) != 1)
        return Refusal::NotNeighbors;
    const auto movable = swappableCells(plan, state);
    const int from = plan.geometry.indexOf(move.from);
    const int to = plan.geometry.indexOf(move.to);
    const bool isFree = movable.has(from) && movable.has(to) && plan.beside(S::Cells::of(from)).has(to);
    return isFree ? std::nullopt : std::optional(Refusal::Immovable);
}

/// What ModeEngine asks of a mode, with the answers of one that has no state and no ending of its own. A mode is
/// trivially copyable, and also has:
///
///   deal(play, seed), open(play), apply(play, action), findMoves(play), shuffle(play)
///   addActions(plan, state, actions), randomAction(plan, state, random), judge(plan, state, move)
///   highlights(plan, state)
///   resolve(play), which settles a changed board and plays its rounds, and playRounds(play) for a settled one
struct ModeBase {
    /// How the game stands by the mode's own measure, goals aside.
    static bool isWon(const auto& /*state*/) { return false; }
    static bool isLost() { return false; }
    /// After a move's cascade.
    static void respond(auto& /*play*/) {}
    /// Runs something other than a move that may clear tiles.
    static void during(auto& /*play*/, const auto& act) { act(); }
    static bool hasShuffleLeft(const auto& /*play*/) { return true; }

    static const Combat* combat() { return nullptr; }
    static bool tapsAlike(const auto& /*plan*/, const auto& /*state*/, int /*cell*/, int /*other*/) { return false; }
    static void describe(Snapshot& /*snapshot*/) {}
    static void imagine(std::uint64_t /*seed*/) {}
    static std::uint64_t hash() { return 0; }
    static int wave() { return 0; }
};

}  // namespace mw
