#pragma once

#include "core/analysis/calibration/fit.h"
#include "core/base/result.h"

namespace mw {

/// A level and what players made of it, from whatever source.
struct PlayedLevel {
    std::string file;
    Level level;
    std::int64_t attempts = 0;
    std::int64_t wins = 0;
};

struct CalibrateOptions {
    std::int64_t runs = 1'000;  ///< Of each level, at each skill.
    int threads = 0;
};

struct Calibrated {
    Calibration calibration;
    int levels = 0;           ///< Those that the fit rests on.
    double averageError = 0;  ///< Of taking every level to be as hard as the others' average.
    std::vector<std::string> notes;
};

/// Fits the player bot to players' results. Its games come in steps, so that the caller shows progress and may stop.
class Calibrator {
public:
    static constexpr int kLeastLevels = 8;
    static constexpr int kLeastAttempts = 10;

    /// Fails, before any game, if too few levels have data that can be used.
    static Result<Calibrator> create(std::vector<PlayedLevel> levels, const CalibrateOptions& options = {});

    std::size_t steps() const { return levels_.size(); }
    /// Plays the next level. False if it was stopped; the step can then be taken again.
    bool step(const std::function<bool()>& stop = {});
    /// After the last step. Fails if players win no more often where the bot does.
    Result<Calibrated> finish() const;

private:
    Calibrator() = default;
    /// The bots to choose from are each skill at each pace.
    StandIn botAt(std::size_t index) const { return {skills_[index / paces_.size()], paces_[index % paces_.size()]}; }
    void keepBestBot();

    CalibrateOptions options_;
    std::vector<PlayedLevel> levels_;
    std::vector<PlayerData> outdated_;  ///< Kept for their flags, and left out of the fit.
    std::vector<std::string> notes_;
    std::vector<double> skills_;
    std::vector<double> paces_;
    std::vector<ObservedLevel> observed_;
};

}  // namespace mw
