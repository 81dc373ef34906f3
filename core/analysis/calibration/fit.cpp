#include "core/analysis/calibration/fit.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace mw {
namespace {

using Sample = std::vector<const ObservedLevel*>;

constexpr std::size_t kFolds = 10;
constexpr std::size_t kMostUnknowns = 3;  // An intercept and two weights.
constexpr std::size_t kLevelsForTwoFeatures = 15;
constexpr std::size_t kLevelsForOutliers = 12;
constexpr std::size_t kLevelsPerOutlier = 6;

double observedRate(const ObservedLevel& level) {
    return static_cast<double>(level.wins) / static_cast<double>(level.attempts);
}

/// Beyond some hundred attempts a level's error is the curve's and not the data's, so no level counts for more than 1.
double weightOf(const ObservedLevel& level) {
    constexpr double kHalfWeight = 100;
    return static_cast<double>(level.attempts) / (static_cast<double>(level.attempts) + kHalfWeight);
}

using Equations = std::array<std::array<double, kMostUnknowns + 1>, kMostUnknowns>;

/// Leaves the solution in the last column. The matrix is positive definite, so no pivot is 0.
void eliminate(Equations& rows, std::size_t size) {
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        const double divisor = rows[pivot][pivot];
        for (double& value : rows[pivot]) value /= divisor;
        for (std::size_t row = 0; row < size; ++row) {
            const double factor = row == pivot ? 0 : rows[row][pivot];
            for (std::size_t column = 0; column <= kMostUnknowns; ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

/// Logistic regression by Newton's method. A slight ridge keeps it finite where features agree or rates are 0 and 1.
RateCurve regress(const Sample& levels, std::size_t bot, std::span<const RateFeature> features) {
    constexpr double kRidge = 1e-3;
    constexpr int kMostSteps = 30;
    RateCurve curve;
    for (const RateFeature feature : features) curve.terms.push_back({feature});
    const std::size_t size = features.size() + 1;
    const auto unknown = [&](std::size_t index) -> double& {
        return index == 0 ? curve.intercept : curve.terms[index - 1].weight;
    };
    for (int step = 0; step < kMostSteps; ++step) {
        Equations rows{};
        for (std::size_t row = 0; row < size; ++row) {
            rows[row][row] = kRidge;
            rows[row].back() = -kRidge * unknown(row);
        }
        for (const ObservedLevel* level : levels) {
            std::array<double, kMostUnknowns> inputs{1};
            for (std::size_t index = 1; index < size; ++index)
                inputs[index] = level->byBot[bot][static_cast<std::size_t>(features[index - 1])];
            const double rate = rateOn(curve, level->byBot[bot]);
            for (std::size_t row = 0; row < size; ++row) {
                const double weighted = weightOf(*level) * inputs[row];
                rows[row].back() += weighted * (observedRate(*level) - rate);
                for (std::size_t column = 0; column < size; ++column)
                    rows[row][column] += weighted * rate * (1 - rate) * inputs[column];
            }
        }
        eliminate(rows, size);
        double longest = 0;
        for (std::size_t row = 0; row < size; ++row) longest = std::max(longest, std::abs(rows[row].back()));
        for (std::size_t row = 0; row < size; ++row) unknown(row) += rows[row].back() / std::max(1.0, longest);
        if (longest < 1e-5) break;
    }
    return curve;
}

/// A curve that fell as a level got easier would lead the tuner astray, so the plain average takes its place.
RateCurve risingCurve(const Sample& levels, std::size_t bot, std::span<const RateFeature> features) {
    constexpr double kLeastWeight = 0.001;
    RateCurve curve = regress(levels, bot, features);
    const auto rises = [](const RateCurve::Term& term) { return term.weight >= kLeastWeight; };
    return std::all_of(curve.terms.begin(), curve.terms.end(), rises) ? curve : regress(levels, bot, {});
}

/// Each level's rate, as predicted by what `train` makes of the other folds.
template <class Train>
std::vector<double> heldOutRates(const Sample& levels, const Train& train) {
    std::vector<double> rates(levels.size());
    const std::size_t folds = std::min(kFolds, levels.size());
    for (std::size_t fold = 0; fold < folds; ++fold) {
        Sample others;
        for (std::size_t index = 0; index < levels.size(); ++index)
            if (index % folds != fold) others.push_back(levels[index]);
        const CurveChoice choice = train(others);
        for (std::size_t index = fold; index < levels.size(); index += folds)
            rates[index] = rateOn(choice.curve, levels[index]->byBot[choice.bot]);
    }
    return rates;
}

/// The root of the weighted mean square, on the scale of angleOf.
double spreadOf(const Sample& levels, const std::vector<double>& rates) {
    double squares = 0;
    double weights = 0;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const double off = angleOf(observedRate(*levels[index])) - angleOf(rates[index]);
        squares += weightOf(*levels[index]) * off * off;
        weights += weightOf(*levels[index]);
    }
    return std::sqrt(squares / weights);
}

double meanErrorOf(const Sample& levels, const std::vector<double>& rates) {
    double sum = 0;
    for (std::size_t index = 0; index < levels.size(); ++index)
        sum += std::abs(observedRate(*levels[index]) - rates[index]);
    return sum / static_cast<double>(levels.size());
}

std::vector<std::vector<RateFeature>> featureSetsFor(std::size_t levels) {
    std::vector<std::vector<RateFeature>> sets;
    for (std::size_t first = 0; first < RateFeatures().size(); ++first) {
        sets.push_back({static_cast<RateFeature>(first)});
        for (std::size_t second = first + 1; second < RateFeatures().size() && levels >= kLevelsForTwoFeatures;
             ++second)
            sets.push_back({static_cast<RateFeature>(first), static_cast<RateFeature>(second)});
    }
    return sets;
}

CurveChoice bestChoice(const Sample& levels) {
    // Among so many pairs one wins by luck, so a second feature must earn its place.
    constexpr double kPairHandicap = 1.05;
    CurveChoice best{0, regress(levels, 0, {})};
    double lowest = HUGE_VAL;
    for (const std::vector<RateFeature>& features : featureSetsFor(levels.size()))
        for (std::size_t bot = 0; bot < levels.front()->byBot.size(); ++bot) {
            const auto train = [&](const Sample& some) { return CurveChoice{bot, risingCurve(some, bot, features)}; };
            CurveChoice choice = train(levels);
            if (choice.curve.terms.empty()) continue;
            const double cost =
                spreadOf(levels, heldOutRates(levels, train)) * (features.size() > 1 ? kPairHandicap : 1);
            if (cost < lowest) std::tie(lowest, best) = std::pair(cost, std::move(choice));
        }
    return best;
}

/// `places` is sorted.
template <class Item>
std::vector<Item> allBut(const std::vector<Item>& items, const std::vector<std::size_t>& places) {
    std::vector<Item> rest;
    for (std::size_t index = 0; index < items.size(); ++index)
        if (!std::binary_search(places.begin(), places.end(), index)) rest.push_back(items[index]);
    return rest;
}

/// How far off the curve each level lies, in units of what the usual level's error and its own players' luck explain.
std::vector<double> distancesFrom(const CurveChoice& choice, const Sample& levels) {
    constexpr double kDeviationPerMedian = 1.4826;  // Of a normal distribution's absolute values.
    constexpr double kLeastDeviation = 0.03;        // However well the rest fit, a few points are no outlier.
    std::vector<double> offs;
    for (const ObservedLevel* level : levels)
        offs.push_back(
            std::abs(angleOf(observedRate(*level)) - angleOf(rateOn(choice.curve, level->byBot[choice.bot]))));
    std::vector<double> sorted = offs;
    std::sort(sorted.begin(), sorted.end());
    const double usual = std::max(kLeastDeviation, kDeviationPerMedian * sorted[sorted.size() / 2]);
    for (std::size_t index = 0; index < levels.size(); ++index)
        offs[index] /= std::sqrt(usual * usual + 0.25 / static_cast<double>(levels[index]->attempts));
    return offs;
}

/// A level that players find nothing like the bot does would bend the curve for all the others, and widen the interval
/// until it hid the next such level. So the fit is made again without it.
CurveChoice choiceWithoutOutliers(const Sample& levels) {
    constexpr double kOutlierDistance = 4;
    constexpr int kMostRounds = 3;
    const std::size_t most = levels.size() < kLevelsForOutliers ? 0 : levels.size() / kLevelsPerOutlier;
    CurveChoice choice = bestChoice(levels);
    for (int round = 0; round < kMostRounds && !choice.curve.terms.empty(); ++round) {
        const std::vector<double> distances = distancesFrom(choice, levels);
        std::vector<std::size_t> far;
        for (std::size_t index = 0; index < levels.size(); ++index)
            if (distances[index] > kOutlierDistance) far.push_back(index);
        std::stable_sort(far.begin(), far.end(),
                         [&](std::size_t one, std::size_t other) { return distances[one] > distances[other]; });
        far.resize(std::min(far.size(), most));
        std::sort(far.begin(), far.end());
        if (far == choice.outliers) break;
        choice = bestChoice(allBut(levels, far));
        choice.outliers = std::move(far);
    }
    return choice;
}

Sample sampleOf(std::span<const ObservedLevel> levels) {
    Sample sample;
    for (const ObservedLevel& level : levels) sample.push_back(&level);
    return sample;
}

/// The 97.5th percentile of Student's t, by its series, which is good to 1% from four degrees of freedom.
double studentFactor(std::size_t degrees) {
    const auto count = static_cast<double>(degrees);
    return 1.96 + 2.372 / count + 2.823 / count / count + 2.556 / count / count / count;
}

}  // namespace

CurveChoice chooseCurve(std::span<const ObservedLevel> levels) {
    return choiceWithoutOutliers(sampleOf(levels));
}

FitError validateChoice(std::span<const ObservedLevel> levels) {
    const Sample sample = sampleOf(levels);
    const std::vector<double> rates = heldOutRates(sample, choiceWithoutOutliers);
    const std::vector<std::size_t> outliers = choiceWithoutOutliers(sample).outliers;
    const Sample usual = allBut(sample, outliers);
    const auto average = [](const Sample& some) { return CurveChoice{0, regress(some, 0, {})}; };
    return {meanErrorOf(sample, rates), studentFactor(usual.size() - 1) * spreadOf(usual, allBut(rates, outliers)),
            meanErrorOf(sample, heldOutRates(sample, average))};
}

}  // namespace mw
