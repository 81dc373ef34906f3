#pragma once

#include <span>

#include "core/analysis/calibration/features.h"

/// The statistics of a calibration, which play no game.
namespace mw {

struct ObservedLevel {
    std::int64_t attempts = 0;
    std::int64_t wins = 0;
    std::vector<RateFeatures> byBot;  ///< For each of the bots to choose from.
};

struct CurveChoice {
    std::size_t bot = 0;
    RateCurve curve;  ///< Its weights are positive. It has no terms if no figure rises with the players' rate.
};

/// The bot and the features that predict best under cross-validation, fitted to all of the levels.
CurveChoice chooseCurve(std::span<const ObservedLevel> levels);

struct FitError {
    double error = 0;         ///< Mean and absolute.
    double margin = 0;        ///< As in Calibration.
    double averageError = 0;  ///< Of predicting the other levels' average for each.
};

/// How chooseCurve does on levels that had no part in the choice or in the fit.
FitError validateChoice(std::span<const ObservedLevel> levels);

}  // namespace mw
