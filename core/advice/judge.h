#pragma once

#include <functional>
#include <optional>

#include "core/analysis/counted_rate.h"
#include "core/model/tune_limits.h"

namespace mw {

/// Who plays the games on which advice rests. The advice is the same on any number of threads.
struct AdviceOptions {
    BotKind bot = BotKind::Player;
    double skill = kTypicalSkill;
    /// In a calibrated pack, the player bot then takes the fitted skill, and all rates are the predicted ones.
    bool aimsAtPlayers = true;
    std::uint64_t seed = 0;
    int threads = 0;
    std::function<bool()> stop;            ///< Asked often, on any of the threads. May be empty.
    std::function<void(double)> progress;  ///< From 0 to 1. May be empty.
    /// For suggestions, in place of the pack's. None is then offered whose moves are outside their range.
    std::optional<TuneLimits> limits;
    /// Whether the level's file can hold a change. If this is empty, it holds any.
    std::function<bool(const Level& before, const Level& after)> holds;
    /// A new level as a new file would give it back, or nothing if that is too unlike it. If this is empty, a file
    /// holds any level whole.
    std::function<std::optional<Level>(const Level&)> asSaved;

    bool mayChange(const Level& before, const Level& after) const { return !holds || holds(before, after); }
    bool isStopped() const { return stop && stop(); }
    void tell(double share) const {
        if (progress) progress(share);
    }
};

struct Measured {
    Report report;
    CountedRate counted;

    double rate() const { return counted.rate; }
};

/// Which seeds a measurement plays. All trials of a search play the same ones, so that luck blurs their order less.
enum class SeedSet : std::uint8_t { Searching, Polishing, Confirming };

PlaytestOptions playtestOptionsFor(const Level& level, const AdviceOptions& options, SeedSet seeds);

Measured measure(const Level& level, const AdviceOptions& options, SeedSet seeds, int runs);
/// Stops short of `mostRuns` once it is plain on which side of the target the rate lies.
Measured measureAgainst(double target, const Level& level, const AdviceOptions& options, SeedSet seeds, int mostRuns);

}  // namespace mw
