#pragma once

#include "core/modes/engine.h"

namespace mw {

enum class Objective : std::uint8_t { Win, Score };
template <>
struct EnumNames<Objective> {
    static constexpr std::array names{"win", "score"};
};

/// Weighs a position by what a player can see of it, in integers, so that bots play alike on every machine.
/// It ignores the move limit, which is why one run with overtime gives the win rate at every limit.
class Evaluator {
public:
    Evaluator(const Tables& tables, Objective objective);

    /// Higher is better.
    std::int64_t operator()(const Engine& game) const;

private:
    std::int64_t endgameValue(const Outlook& outlook) const;

    const Tables& tables_;
    Objective objective_;
    std::array<std::int64_t, limits::kGoals> workWeights_{};
    std::int64_t pointWeight_ = 1;
    bool wantsPoints_ = false;
    bool wantsEmptyBoard_ = false;
};

}  // namespace mw
