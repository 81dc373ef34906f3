#pragma once

#include "core/analysis/playtest.h"

namespace mw {

/// The same runs of a battle, played by each team of its pack, and by its own team made weaker and stronger.
struct TeamTrials {
    struct Trial {
        std::string name;  ///< Empty on the curve.
        std::int64_t strength = 0;
        WinCount games;
        friend bool operator==(const Trial&, const Trial&) = default;
    };

    Trial own;
    std::vector<Trial> teams;
    std::vector<Trial> curve;  ///< By rising strength, from where it hardly wins to where it hardly loses.

    /// Where the curve first reaches this rate. Empty if it never does.
    std::optional<std::int64_t> strengthFor(double rate) const;

    friend bool operator==(const TeamTrials&, const TeamTrials&) = default;
};

/// The win rate that a recommended strength gives: the level's target, or else a half.
double recommendingRate(const Level& level);

/// Whether it is a battle that has heroes and can be won.
bool hasTeamTrials(const Level& level);

/// With the bot, seed, threads and stop of `options`, whose report is `played`. Each point of the curve takes a quarter
/// of its runs. Empty if stopped.
std::optional<TeamTrials> tryTeams(const Level& level, const PlaytestOptions& options, const Report& played);

}  // namespace mw
