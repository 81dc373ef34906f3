#pragma once

#include "core/analysis/playtest.h"
#include "core/model/calibration.h"

/// From a bot's games to a rate of players.
namespace mw {

/// Lost games are followed this far, so that even a level that the bot never wins says how hard it is.
constexpr int kCalibrationOvertime = 10;

PlaytestOptions playedBy(const StandIn& bot, PlaytestOptions options);
bool isPlayedBy(const StandIn& bot, const PlaytestOptions& options);

/// In the order of RateFeature.
using RateFeatures = std::array<double, EnumNames<RateFeature>::names.size()>;

/// As if the limit were `allowed`, where 0 is none. More overtime than kCalibrationOvertime changes nothing.
RateFeatures rateFeaturesOf(const Report& report, int allowed);

double rateOn(const RateCurve& curve, const RateFeatures& features);

/// The scale of Calibration::margin, and back.
double angleOf(double rate);
double rateAt(double angle);

}  // namespace mw
