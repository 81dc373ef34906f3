#pragma once

#include <functional>

#include "core/analysis/bot_kind.h"
#include "core/modes/game.h"

namespace mw {

struct SolveOptions {
    Objective objective = Objective::Win;
    int threads = 0;         ///< 0 means all cores.
    std::int64_t nodes = 0;  ///< Positions to weigh, roughly. Alone it gives a repeatable result. Set this or a time.
    /// The share of the time that is used up; 1 or more stops the search. Asked on any thread. May be empty.
    std::function<double()> timeUsed;
    std::function<void(double)> progress;  ///< The share of the whole budget, on the calling thread. May be empty.
    bool takesAnyWin = false;              ///< Under Objective::Win, it looks for no shorter one.
};

struct Solution {
    /// Unsolvable only when proved. Under Objective::Score it says whether `moves` win.
    Deal::Proof result = Deal::Proof::Unknown;
    std::vector<Move> moves;  ///< Under Objective::Win, empty unless solved.
    std::int64_t score = 0;
    bool optimal = false;        ///< No win is shorter, or no score is higher.
    std::vector<Cell> leftover;  ///< Link: see Clearance.
};

/// Whether only an empty board wins a link level.
bool mustEmptyBoard(const Level& level);

/// A win in few moves, or the highest score, for the level's own seed. Unlike a bot, it knows the tiles to come, and
/// its moves take no time.
Solution solve(const Level& level, const SolveOptions& options);

}  // namespace mw
