#pragma once

#include "core/analysis/bot_kind.h"
#include "core/analysis/outlook.h"

namespace mw {

/// The measure of the greedy bot and the solver. It weighs a position by what a player can see of it, in integers, so
/// that they play alike on every machine. The greedy bot is a yardstick, so the weights never change.
class Evaluator {
public:
    /// Everything is weighed against one useful move, such as one that breaks a wanted obstacle.
    static constexpr std::int64_t kMove = 10'000;

    /// See outlookOf for `favorite`.
    Evaluator(const Tables& tables, Objective objective, int favorite = 0);

    /// Higher is better.
    std::int64_t operator()(const Engine& game) const;
    /// The part that the mode adds.
    std::int64_t modeValue(const Outlook& outlook) const;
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
