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
    std::vector<std::size_t> outliers{};  ///< The levels that lie far off the curve of the others, in order.
};

/// The bot and the features that predict best under cross-validation, fitted to all levels but the outliers.
CurveChoice chooseCurve(std::span<const ObservedLevel> levels);

struct FitError {
    double error = 0;         ///< Mean and absolute, outliers included.
    double margin = 0;        ///< As in Calibration, of the levels that are no outliers.
    double averageError = 0;  ///< Of predicting the other levels' average for each.
};

/// How chooseCurve does on levels that had no part in the choice or in the fit.
FitError validateChoice(std::span<const ObservedLevel> levels);

}  // namespace mw
