#pragma once

#include "core/analysis/bot_kind.h"
#include "core/analysis/outlook.h"

namespace mw {

/// Weighs a position by what a player can see of it, in integers, so that bots play alike on every machine.
/// It ignores how many moves are left, which is why one run with overtime gives the win rate at every limit.
class Evaluator {
public:
    /// See outlookOf for `favorite`.
    Evaluator(const Tables& tables, Objective objective, int favorite = 0);

    /// Higher is better.
    std::int64_t operator()(const Engine& game) const;
    /// A difference in value that is too small to be trusted.
    std::int64_t margin() const;

private:
    std::int64_t endgameValue(const Outlook& outlook) const;

    const Tables& tables_;
    int favorite_;
    Objective objective_;
    std::array<std::int64_t, limits::kGoals> workWeights_{};
    std::int64_t pointWeight_ = 1;
    bool wantsPoints_ = false;
    bool hoards_ = false;
    bool wantsEmptyBoard_ = false;
};

}  // namespace mw
