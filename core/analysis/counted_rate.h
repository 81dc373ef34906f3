#pragma once

#include "core/analysis/playtest.h"
#include "core/model/calibration.h"

/// The rate that counts is what a target means: the players' predicted rate in a calibrated pack, and else the bot's.
///
///     const PlaytestOptions options = countingOptions(level, {});
///     const double rate = countedRate(level, options, playtest(level, options)).rate;
namespace mw {

struct CountedRate {
    double rate = 0;
    Interval interval;  ///< 95%. That of a prediction covers the error of the fit as well as the bot's luck.
    bool isPredicted = false;
};

/// That of the level's pack, or null.
const Calibration* calibrationOf(const Level& level);

/// `options` with the skill, the pace and the overtime that the level's calibration needs. Another bot's stay as they
/// are.
PlaytestOptions countingOptions(const Level& level, PlaytestOptions options);
/// Whether a playtest with these options predicts players.
bool predictsPlayers(const Level& level, const PlaytestOptions& options);

/// Of a report that was played with `options`. With `limit`, as if that were the limit: see Report::limit.
CountedRate countedRate(const Level& level, const PlaytestOptions& options, const Report& report,
                        std::optional<int> limit = {});

/// The same for any two calibrations that predict alike, and empty for none.
std::string predictionKey(const Calibration* calibration);

/// Around a prediction that rests on so many of the bot's games.
Interval predictionInterval(const Calibration& calibration, double predicted, std::int64_t runs);
/// Whether players' results lie further from the prediction than its error and their own luck explain.
bool surprises(const Calibration& calibration, const PlayerData& data);

}  // namespace mw
