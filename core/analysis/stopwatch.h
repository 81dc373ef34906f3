#pragma once

#include <optional>

#include "core/analysis/player/pace.h"

namespace mw {

/// Plays a bot's moves on a level's clock. No bot looks at the time that is left, so one game that is followed to its
/// end tells which time limits would have won it, and at any pace.
class Stopwatch {
public:
    /// The game is played at the first of `paces`, each a factor on the bot's times.
    Stopwatch(Engine& game, BotKind bot, double skill, const std::vector<double>& paces);

    void beginGame(std::uint64_t seed);
    /// Plays the link once the bot has found it, or else the timeout. Returns which.
    Move play(Action link);
    /// Lets a game that ran out of time go on for as long as any limit could allow, with the link that came too late.
    void playOvertime();
    /// The least time limit under which every link so far would have come in time, at one of the paces.
    std::int64_t secondsNeeded(std::size_t pace) const { return readings_[pace].needed / kSecond + 1; }

private:
    struct Reading {
        std::int64_t percent;
        std::int64_t needed = 0;
    };

    Move playFound(Action link);

    Engine& game_;
    Pace pace_;
    std::vector<Reading> readings_;
    std::int64_t elapsed_ = 0;  ///< At a pace of 1.
    int granted_ = 0;           ///< The part of the deadline that was not gained in play.
    std::optional<Action> late_;
};

}  // namespace mw
