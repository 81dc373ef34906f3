#pragma once

#include <algorithm>
#include <functional>

#include "core/analysis/bot_kind.h"
#include "core/analysis/report.h"
#include "core/model/level.h"

namespace mw {

/// A game without a move limit is given up after this many moves.
constexpr int kEndlessMoves = 1'000;

/// Whether anything would win the level: its goals, a last wave, or an empty link board.
bool hasWinCondition(const Level& level);

struct PlaytestOptions {
    BotKind bot = BotKind::Player;
    std::int64_t runs = 1'000;
    std::uint64_t seed = 0;  ///< Run i is seeded from this and i.
    int threads = 0;         ///< 0 means all cores. It changes nothing but the time.
    /// A run that is out of moves goes on for up to so many more. With any, one that is out of time goes on to its end.
    int overtime = 0;
    bool heatMaps = false;
    double skill = kTypicalSkill;  ///< Of the player bot.
    /// Plays the player bot's runs under every limit up to the end of overtime, which takes about three times as long.
    bool sweepsLimits = false;
    /// The first so many runs are followed move by move, for the report's course.
    std::int64_t followedRuns = Course::kGames;
    /// Asked often, on any of the threads. The report then covers the runs that were finished. May be empty.
    std::function<bool()> stop;
    /// Told of the total after each few runs, on any of the threads but never on two at once. May be empty.
    std::function<void(const Report&)> progress;
    double pace = 1;                 ///< On a clock, the player bot takes so many times as long.
    std::vector<double> otherPaces;  ///< For Report::atOtherPace. They need overtime, and cost no further games.
};

/// For where time matters most. Following a move costs more than a random move does, so few of that bot's are followed.
inline PlaytestOptions sparing(PlaytestOptions options) {
    constexpr int kRunsForEachFollowed = 200;
    if (options.bot == BotKind::Random)
        options.followedRuns = std::min(options.followedRuns, options.runs / kRunsForEachFollowed);
    return options;
}

Report playtest(const Level& level, const PlaytestOptions& options);

/// Which of `options.runs` runs, from the one numbered `first`, are won. On one thread, and shorter if it was stopped.
std::vector<bool> outcomesOf(const Level& level, const PlaytestOptions& options, std::int64_t first);

struct PlayedGame {
    std::uint64_t seed = 0;
    std::vector<Move> moves;
};

/// Plays one run of a playtest again, without its overtime.
PlayedGame gameOfRun(const Level& level, const PlaytestOptions& options, std::int64_t run);

}  // namespace mw
