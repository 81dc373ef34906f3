#pragma once

#include <array>
#include <optional>

#include "core/analysis/course.h"
#include "core/analysis/histogram.h"
#include "core/model/grid.h"

namespace mw {

/// How many standard errors a 95% interval reaches to either side.
constexpr double kZ95 = 1.959964;

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for a rate.
Interval intervalOf(std::int64_t wins, std::int64_t runs);

struct WinCount {
    std::int64_t runs = 0;
    std::int64_t wins = 0;

    double rate() const;
    friend bool operator==(const WinCount&, const WinCount&) = default;
};

/// Means, up to the move limit.
struct PerGame {
    double specialsMade = 0;   ///< Left by groups.
    double specialsFired = 0;  ///< Also those that were painted, brought, or made by a combination.
    double combinations = 0;
    double cascades = 0;   ///< The rounds that followed a move's first.
    double idleMoves = 0;  ///< See Course.
};

/// What a bot's runs of one level add up to. It holds only counts, so it is the same in whatever order runs finish.
struct Report {
    /// Runs that ended alike, and the number of the first of them.
    struct Bucket {
        std::int64_t runs = 0;
        std::int64_t firstRun = 0;

        void add(const Bucket& other);
        friend bool operator==(const Bucket&, const Bucket&) = default;
    };
    struct GoalCount {
        std::int64_t failed = 0;     ///< Lost runs that had not met it.
        std::int64_t remaining = 0;  ///< What those had left of it, together.
        std::int64_t alone = 0;      ///< Those that had met all the others.
        friend bool operator==(const GoalCount&, const GoalCount&) = default;
    };
    struct WaveCount {
        std::int64_t reached = 0;
        std::int64_t moves = 0;
        std::int64_t lost = 0;
        friend bool operator==(const WaveCount&, const WaveCount&) = default;
    };
    struct Best {
        bool won = false;
        std::int64_t score = 0;
        std::int64_t run = 0;
        friend bool operator==(const Best&, const Best&) = default;
    };

    /// A loss is a near miss if so many more moves, or fewer, would have won it.
    static constexpr int kNearMiss = 3;
    /// What games commonly offer after a loss.
    static constexpr int kBoughtMoves = 5;

    int moveLimit = 0;  ///< 0 means none.
    int lastMove = 0;   ///< Runs were followed this far: the limit with its overtime, or the cap on endless games.
    std::int64_t runs = 0;
    std::int64_t wins = 0;
    std::int64_t movesPlayed = 0;  ///< With overtime. All else is as at the move limit, but for `winsByMoves`.
    std::int64_t outOfMoves = 0;
    std::int64_t deadEnds = 0;
    std::int64_t defeats = 0;     ///< Every hero dead.
    std::int64_t timeouts = 0;    ///< Lost to a behaviour, such as a timer's.
    std::int64_t unfinished = 0;  ///< Given up at the cap, in a level without a limit.
    std::int64_t shuffles = 0;
    std::int64_t runsShuffled = 0;
    std::int64_t specialsMade = 0;
    std::int64_t specialsFired = 0;
    std::int64_t combinations = 0;
    std::int64_t cascades = 0;
    std::vector<Bucket> winsByMoves;        ///< Less those that were gained in play.
    std::vector<std::int64_t> winsByLimit;  ///< Empty unless the limits were swept.
    std::vector<Bucket> lossesByProgress;   ///< By the percent of the level's work that was left.
    std::vector<GoalCount> goals;
    std::vector<WaveCount> waves;
    Course course;
    Histogram scores;
    Histogram winningScores;
    std::optional<Best> best;
    Grid<std::int64_t> cleared;   ///< The turns in which a tile cleared here. Empty unless heat maps were asked for.
    Grid<std::int64_t> leftOver;  ///< The lost runs that left a target here.

    // A timed level's limit is in seconds, whatever move limit it has besides.
    int timeLimit = 0;   ///< 0 unless the level is timed.
    int lastSecond = 0;  ///< The win rate is known up to this limit.
    int secondsPerMove = 0;
    std::int64_t outOfTime = 0;
    std::int64_t timeToWin = 0;  ///< Of all wins together, in milliseconds.
    std::int64_t timeLeft = 0;
    std::vector<Bucket> winsBySeconds;  ///< By the least limit that wins them.
    std::vector<std::vector<Bucket>> winsAtOtherPaces;

    Report& operator+=(const Report& other);

    bool isTimed() const { return timeLimit > 0; }
    /// In seconds if the level is timed, and else in moves, as are all limits below.
    int limit() const { return isTimed() ? timeLimit : moveLimit; }
    int lastLimit() const { return isTimed() ? lastSecond : lastMove; }
    /// What so many more moves add to the limit.
    int worthOfMoves(int moves) const { return isTimed() ? moves * secondsPerMove : moves; }
    std::int64_t lostToLimit() const { return isTimed() ? outOfTime : outOfMoves; }
    const std::vector<Bucket>& winsByNeed() const { return isTimed() ? winsBySeconds : winsByMoves; }
    /// The runs that won with no more than this, overtime included.
    std::int64_t winsWithin(int allowed) const;
    /// With the `winsBySeconds` of one of PlaytestOptions::otherPaces. All else stays.
    Report atOtherPace(std::size_t index) const;

    WinCount winCount() const { return {runs, wins}; }
    double winRate() const;
    Interval interval() const { return intervalOf(wins, runs); }
    std::optional<double> attemptsPerWin() const;
    /// Within so many attempts, nine in ten such players have won. Empty without a win.
    std::optional<std::int64_t> attemptsForNineInTen() const;
    /// The rate that this limit would give, up to lastLimit. For a bot that counts its moves it is an estimate,
    /// unless the limits were swept.
    double winRateWithin(int allowed) const;
    std::int64_t nearMisses() const;
    /// The losses that so many more moves, or their seconds, would have won. Empty unless the overtime was that long.
    std::optional<std::int64_t> lossesTurnedBy(int moves) const;
    /// Of the wins; empty if there are none.
    std::optional<double> meanMovesToWin() const;
    /// The same, and empty without a limit.
    std::optional<double> meanMovesLeft() const;
    /// The same two in seconds, and empty unless the level is timed.
    std::optional<double> meanSecondsToWin() const;
    std::optional<double> meanSecondsLeft() const;
    PerGame perGame() const;
    /// The goal that lost runs failed most often.
    std::optional<int> hardestGoal() const;
    /// One star for about any win, two for the better half and three for the best fifth. All 0 without a win.
    std::array<int, 3> suggestedStars() const;
    /// Numbers of runs, for gameOfRun.
    std::optional<std::int64_t> typicalWin() const;
    std::optional<std::int64_t> typicalLoss() const;

    friend bool operator==(const Report&, const Report&) = default;
};

/// Whether two win rates differ by more than chance explains, at 95%.
bool differsBeyondNoise(WinCount first, WinCount second);
inline bool differsBeyondNoise(const Report& first, const Report& second) {
    return differsBeyondNoise(first.winCount(), second.winCount());
}

}  // namespace mw
