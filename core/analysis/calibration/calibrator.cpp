#include "core/analysis/calibration/calibrator.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/counted_rate.h"
#include "core/model/replay.h"

namespace mw {
namespace {

/// So many levels settle which bot it is, and the rest are played by that one alone.
constexpr std::size_t kTrialLevels = 60;
constexpr int kLevelsForAGoodFit = 20;

/// The first of equally good ones is chosen.
std::vector<double> pacesToTry(const std::vector<PlayedLevel>& levels) {
    if (std::none_of(levels.begin(), levels.end(), [](const PlayedLevel& played) { return isTimed(played.level); }))
        return {1};
    return {1, 0.8, 1.25, 0.64, 1.56, 0.5, 2};
}

double asStored(double number) {
    // Adding 0 turns -0 into the 0 that a file gives back.
    return std::round(std::clamp(number, -Calibration::kLargest, Calibration::kLargest) * Calibration::kUnit) /
               Calibration::kUnit +
           0.0;
}

/// The data that the pack already holds, if these are the same counts and the level has changed since.
const PlayerData* outdatedData(const PlayedLevel& played) {
    const Calibration* earlier = calibrationOf(played.level);
    const PlayerData* data = earlier != nullptr ? earlier->find(played.file) : nullptr;
    const bool isSame = data != nullptr && data->attempts == played.attempts && data->wins == played.wins;
    return isSame && data->fingerprint != fingerprint(played.level) ? data : nullptr;
}

void noteLeftOut(std::vector<std::string>& notes, const std::vector<std::string>& files, const std::string& reason) {
    constexpr std::size_t kMostNamed = 5;
    if (files.empty()) return;
    std::string names;
    for (std::size_t index = 0; index < std::min(files.size(), kMostNamed); ++index)
        names.append(index == 0 ? "" : ", ").append(files[index]);
    if (files.size() > kMostNamed) names += " and " + std::to_string(files.size() - kMostNamed) + " more";
    notes.push_back("left out, " + reason + ": " + names);
}

/// Puts levels from all over the pack first, since its start is easier than its end.
void spreadTrialLevels(std::vector<PlayedLevel>& levels) {
    for (std::size_t index = 1; index < kTrialLevels && levels.size() > kTrialLevels; ++index)
        if (const std::size_t far = index * levels.size() / kTrialLevels; far != index)
            std::swap(levels[index], levels[far]);
}

}  // namespace

Result<Calibrator> Calibrator::create(std::vector<PlayedLevel> levels, const CalibrateOptions& options) {
    Calibrator calibrator;
    calibrator.options_ = options;
    calibrator.skills_ = {0, 0.2, 0.4, 0.6, 0.8, 1};
    std::vector<std::string> scarce;
    std::vector<std::string> aimless;
    std::vector<std::string> edited;
    for (PlayedLevel& played : levels) {
        if (played.attempts < kLeastAttempts) {
            scarce.push_back(played.file);
        } else if (!hasWinCondition(played.level)) {
            aimless.push_back(played.file);
        } else if (const PlayerData* data = outdatedData(played)) {
            edited.push_back(played.file);
            calibrator.outdated_.push_back(*data);
        } else {
            calibrator.levels_.push_back(std::move(played));
        }
    }
    noteLeftOut(calibrator.notes_, scarce, "with fewer than " + std::to_string(kLeastAttempts) + " attempts");
    noteLeftOut(calibrator.notes_, aimless, "with nothing to win");
    noteLeftOut(calibrator.notes_, edited, "as edited since these same figures were first read");
    if (std::ssize(calibrator.levels_) < kLeastLevels) {
        std::string cause = "too few levels: a fit needs the data of at least " + std::to_string(kLeastLevels) +
                            ", and has that of " + std::to_string(calibrator.levels_.size());
        for (const std::string& note : calibrator.notes_) cause += "; " + note;
        return Error{cause};
    }
    spreadTrialLevels(calibrator.levels_);
    calibrator.paces_ = pacesToTry(calibrator.levels_);
    return calibrator;
}

bool Calibrator::step(const std::function<bool()>& stop) {
    if (observed_.size() == kTrialLevels && skills_.size() > 1) keepBestBot();
    const PlayedLevel& played = levels_.at(observed_.size());
    ObservedLevel observation{played.attempts, played.wins};
    for (const double skill : skills_) {
        // Seeded as any other playtest of the level, so that all show the same prediction.
        const PlaytestOptions options{.runs = options_.runs,
                                      .seed = played.level.seed,
                                      .threads = options_.threads,
                                      .stop = stop,
                                      .otherPaces = {paces_.begin() + 1, paces_.end()}};
        const Report report = playtest(played.level, playedBy({skill, paces_.front()}, options));
        if (report.runs < options.runs) return false;
        observation.byBot.push_back(rateFeaturesOf(report, report.limit()));
        for (std::size_t other = 0; other < options.otherPaces.size(); ++other)
            observation.byBot.push_back(rateFeaturesOf(report.atOtherPace(other), report.limit()));
    }
    observed_.push_back(std::move(observation));
    return true;
}

void Calibrator::keepBestBot() {
    const std::size_t best = chooseCurve(observed_).bot;
    const StandIn bot = botAt(best);
    skills_ = {bot.skill};
    paces_ = {bot.pace};
    for (ObservedLevel& observation : observed_) observation.byBot = {observation.byBot[best]};
}

Result<Calibrated> Calibrator::finish() const {
    const CurveChoice choice = chooseCurve(observed_);
    if (choice.curve.terms.empty())
        return Error{"no fit: players win no more often where the bot does; check that each row names the right level"};
    const FitError validation = validateChoice(observed_);
    Calibrated result{
        {botAt(choice.bot), choice.curve, asStored(validation.margin), asStored(validation.error), outdated_},
        static_cast<int>(observed_.size()),
        validation.averageError,
        notes_};
    RateCurve& curve = result.calibration.curve;
    curve.intercept = asStored(curve.intercept);
    for (RateCurve::Term& term : curve.terms) term.weight = asStored(term.weight);
    for (std::size_t index = 0; index < observed_.size(); ++index) {
        const PlayedLevel& played = levels_[index];
        result.calibration.levels.push_back({played.file, fingerprint(played.level), played.attempts, played.wins,
                                             asStored(rateOn(curve, observed_[index].byBot[choice.bot]))});
    }
    result.calibration.sortLevels();
    std::vector<std::string> outliers;
    outliers.reserve(choice.outliers.size());
    for (const std::size_t index : choice.outliers) outliers.push_back(levels_[index].file);
    noteLeftOut(result.notes, outliers, "as far off the curve of the other levels, though the error counts them");
    if (result.levels < kLevelsForAGoodFit)
        result.notes.push_back(std::to_string(result.levels) + " levels are few, so the fit and its error are rough; " +
                               std::to_string(kLevelsForAGoodFit) + " or more do better");
    if (validation.error >= validation.averageError)
        result.notes.emplace_back("the fit predicts unseen levels no better than the players' average does");
    return result;
}

}  // namespace mw
