#pragma once

#include "core/analysis/bot_kind.h"
#include "core/modes/engine.h"

namespace mw {

/// How long a bot takes over a link. It draws from a stream of its own, so a clock changes no bot's choices.
/// The player bot's numbers are assumptions, which the manual states.
class Pace {
public:
    Pace(BotKind bot, double skill);

    void beginGame(std::uint64_t seed);
    /// In milliseconds, for a link that is legal now.
    std::int64_t timeFor(const Engine& game, Action link);

private:
    bool searches_;
    int slowness_;  ///< Percent, from the skill.
    int form_ = 0;  ///< Percent, for one game.
    Random random_;
};

}  // namespace mw
