#include "core/analysis/calibration/features.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/sums.h"

namespace mw {
namespace {

constexpr double kBestRunsShare = 0.05;

/// Finite at 0 and 1, by a floor that does not depend on the number of runs.
double logOdds(double rate) {
    constexpr double kFloor = 0.005;
    return std::log((rate + kFloor) / (1 - rate + kFloor));
}

/// Unlike Report::winRateWithin it ignores a sweep of the limits, so that a report predicts alike with one or without.
double shareWonWithin(const Report& report, int allowed) {
    return ratio(report.winsWithin(allowed), report.runs);
}

/// The limit within which `share` of the runs win, between whole numbers, or one more than `furthest` if fewer do.
double movesToWin(const Report& report, double share, int furthest) {
    double before = 0;
    std::int64_t wins = 0;
    for (int moves = 0; moves <= furthest && moves < std::ssize(report.winsByNeed()); ++moves) {
        wins += report.winsByNeed()[moves].runs;
        const double rate = ratio(wins, report.runs);
        if (rate >= share) return moves - (rate - share) / (rate - before);
        before = rate;
    }
    return furthest + 1;
}

}  // namespace

PlaytestOptions playedBy(const StandIn& bot, PlaytestOptions options) {
    options.bot = BotKind::Player;
    options.skill = bot.skill;
    options.pace = bot.pace;
    options.overtime = std::max(options.overtime, kCalibrationOvertime);
    return options;
}

bool isPlayedBy(const StandIn& bot, const PlaytestOptions& options) {
    return options.bot == BotKind::Player && options.skill == bot.skill && options.pace == bot.pace &&
           options.overtime >= kCalibrationOvertime;
}

RateFeatures rateFeaturesOf(const Report& report, int allowed) {
    const int limit = allowed > 0 ? allowed : report.lastLimit();
    const int furthest = std::min(limit + (report.isTimed() ? limit : kCalibrationOvertime), report.lastLimit());
    const auto oddsWith = [&](int more) { return logOdds(shareWonWithin(report, limit + report.worthOfMoves(more))); };
    // Scaled to about the range of the odds, so that one penalty on the weights suits all.
    const auto movesSpared = [&](double share) { return 10 * (1 - movesToWin(report, share, furthest) / limit); };
    return {oddsWith(0), oddsWith(-2), oddsWith(2), oddsWith(5), movesSpared(kBestRunsShare), movesSpared(0.5)};
}

double rateOn(const RateCurve& curve, const RateFeatures& features) {
    double odds = curve.intercept;
    for (const RateCurve::Term& term : curve.terms)
        odds += term.weight * features[static_cast<std::size_t>(term.feature)];
    return 1 / (1 + std::exp(-odds));
}

double angleOf(double rate) {
    return std::asin(std::sqrt(std::clamp(rate, 0.0, 1.0)));
}

double rateAt(double angle) {
    const double sine = std::sin(std::clamp(angle, 0.0, angleOf(1)));
    return sine * sine;
}

}  // namespace mw
