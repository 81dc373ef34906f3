#include "core/analysis/counted_rate.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/calibration/features.h"
#include "core/base/hash.h"
#include "core/model/pack.h"

namespace mw {
namespace {

/// The square of the 95% margin that luck leaves on an angleOf, which depends on the number of games alone.
double squaredLuck(std::int64_t games) {
    return 1.96 * 1.96 / 4 / static_cast<double>(std::max<std::int64_t>(1, games));
}

}  // namespace

const Calibration* calibrationOf(const Level& level) {
    return level.pack && level.pack->calibration ? &*level.pack->calibration : nullptr;
}

PlaytestOptions countingOptions(const Level& level, PlaytestOptions options) {
    const Calibration* calibration = calibrationOf(level);
    if (calibration == nullptr || options.bot != BotKind::Player) return options;
    return playedBy(calibration->bot, std::move(options));
}

bool predictsPlayers(const Level& level, const PlaytestOptions& options) {
    const Calibration* calibration = calibrationOf(level);
    return calibration != nullptr && isPlayedBy(calibration->bot, options) && hasWinCondition(level);
}

CountedRate countedRate(const Level& level, const PlaytestOptions& options, const Report& report,
                        std::optional<int> limit) {
    if (!predictsPlayers(level, options) || report.runs == 0 || limit == 0) {
        if (!limit) return {report.winRate(), report.interval()};
        const double rate = report.winRateWithin(*limit);
        return {rate, intervalOf(std::llround(rate * static_cast<double>(report.runs)), report.runs)};
    }
    const Calibration& calibration = *calibrationOf(level);
    const double rate = rateOn(calibration.curve, rateFeaturesOf(report, limit.value_or(report.limit())));
    return {rate, predictionInterval(calibration, rate, report.runs), true};
}

std::string predictionKey(const Calibration* calibration) {
    if (calibration == nullptr) return {};
    Hash hash;
    for (const double number :
         {calibration->bot.skill, calibration->bot.pace, calibration->curve.intercept, calibration->margin})
        hash.add(std::to_string(number));
    for (const RateCurve::Term& term : calibration->curve.terms) {
        hash.add(nameOf(term.feature));
        hash.add(std::to_string(term.weight));
    }
    return std::to_string(hash.value());
}

Interval predictionInterval(const Calibration& calibration, double predicted, std::int64_t runs) {
    // The margin already holds the luck of a usual playtest.
    const double moreLuck = std::max(0.0, squaredLuck(runs) - squaredLuck(PlaytestOptions().runs));
    const double margin = std::sqrt(calibration.margin * calibration.margin + moreLuck);
    return {rateAt(angleOf(predicted) - margin), rateAt(angleOf(predicted) + margin)};
}

bool surprises(const Calibration& calibration, const PlayerData& data) {
    const double off = angleOf(data.rate()) - angleOf(data.predicted);
    return off * off > calibration.margin * calibration.margin + squaredLuck(data.attempts);
}

}  // namespace mw
