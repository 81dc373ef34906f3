#include <gtest/gtest.h>

#include <cmath>

#include "core/analysis/calibration/calibrator.h"
#include "core/analysis/counted_rate.h"
#include "core/analysis/tune.h"
#include "core/base/random.h"
#include "core/formats/pack_json.h"
#include "core/model/replay.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

double uniformIn(Random& random, double low, double high) {
    return low + (high - low) * static_cast<double>(random.below(10'000)) / 10'000;
}

/// Three bots with unrelated figures, and simulated players who follow `curve` of the last, give or take `noise`.
std::vector<ObservedLevel> observedLevels(int count, const RateCurve& curve, double noise, Random& random) {
    std::vector<ObservedLevel> levels(count, {100'000, 0, std::vector<RateFeatures>(3)});
    for (ObservedLevel& level : levels) {
        for (RateFeatures& features : level.byBot)
            for (double& feature : features) feature = uniformIn(random, -2, 2);
        double off = 0;
        for (int draw = 0; draw < 3; ++draw) off += uniformIn(random, -noise, noise);
        level.wins = std::llround(100'000 * rateAt(angleOf(rateOn(curve, level.byBot.back())) + off));
    }
    return levels;
}

Level gatheringLevel(int count, int moves = 12) {
    Level level = levelOf(Mode::Swap, Rows(5, "? ? ? ? ?"));
    level.colors = 5;
    level.moves = moves;
    level.goals = {{.type = GoalType::Collect, .target = "1", .count = count}};
    return level;
}

/// Simulated players who win as the bot at skill 0.4 does with two more moves.
std::vector<PlayedLevel> playedLevels(int count) {
    std::vector<PlayedLevel> levels;
    for (int index = 0; index < count; ++index) {
        const int goal = 10 + 24 * index / count;
        const Report report =
            playtest(gatheringLevel(goal, 14), {.bot = BotKind::Player, .runs = 200, .seed = 7, .skill = 0.4});
        levels.push_back({std::to_string(index) + ".json", gatheringLevel(goal), report.runs, report.wins});
    }
    return levels;
}

Result<Calibrated> calibratedOn(std::vector<PlayedLevel> levels, std::int64_t runs = 100) {
    auto calibrator = Calibrator::create(std::move(levels), {.runs = runs});
    if (!calibrator) return calibrator.error();
    for (std::size_t step = 0; step < calibrator->steps(); ++step) calibrator->step();
    return calibrator->finish();
}

Level withCalibration(Level level, const Calibration& calibration) {
    level.pack = PackRef(Pack{.calibration = calibration});
    return level;
}

const Calibration kHardPlayers{{0.4}, {-1, {{RateFeature::WinRate, 0.5}, {RateFeature::BestRuns, 0.1}}}, 0.05, 0.02};

}  // namespace

TEST(Calibration, FindsTheBotAndTheFeaturesThatPlayersFollow) {
    Random random(1);
    const RateCurve truth{-0.4, {{RateFeature::TwoMoreMoves, 0.8}, {RateFeature::BestRuns, 0.3}}};
    const CurveChoice choice = chooseCurve(observedLevels(40, truth, 0.005, random));
    EXPECT_EQ(choice.bot, 2U);
    EXPECT_NEAR(choice.curve.intercept, truth.intercept, 0.02);
    ASSERT_EQ(choice.curve.terms.size(), 2U);
    for (std::size_t term = 0; term < 2; ++term) {
        EXPECT_EQ(choice.curve.terms[term].feature, truth.terms[term].feature);
        EXPECT_NEAR(choice.curve.terms[term].weight, truth.terms[term].weight, 0.02);
    }
}

TEST(Calibration, ItsErrorAndIntervalHoldOnNewLevels) {
    Random random(2);
    const RateCurve truth{0.2, {{RateFeature::WinRate, 0.6}}};
    for (const int count : {8, 24}) {
        constexpr int kFits = 12;
        constexpr int kNew = 100;
        double claimed = 0;
        double found = 0;
        int covered = 0;
        for (int round = 0; round < kFits; ++round) {
            const std::vector<ObservedLevel> seen = observedLevels(count, truth, 0.06, random);
            const CurveChoice choice = chooseCurve(seen);
            const FitError error = validateChoice(seen);
            claimed += error.error / kFits;
            for (const ObservedLevel& level : observedLevels(kNew, truth, 0.06, random)) {
                const double real = static_cast<double>(level.wins) / static_cast<double>(level.attempts);
                const double predicted = rateOn(choice.curve, level.byBot[choice.bot]);
                const Interval interval = predictionInterval({.margin = error.margin}, predicted, 1'000);
                found += std::abs(real - predicted) / kFits / kNew;
                covered += interval.low <= real && real <= interval.high ? 1 : 0;
            }
        }
        EXPECT_NEAR(claimed / found, 1, 0.35) << count;
        EXPECT_NEAR(static_cast<double>(covered) / kFits / kNew, 0.95, 0.045) << count;
    }
}

TEST(Calibration, OutliersNeitherBendTheCurveNorHideEachOther) {
    Random random(4);
    const RateCurve truth{0.2, {{RateFeature::WinRate, 0.6}}};
    for (int round = 0; round < 4; ++round) {
        std::vector<ObservedLevel> levels = observedLevels(24, truth, 0.02, random);
        const FitError without = validateChoice(levels);
        EXPECT_TRUE(chooseCurve(levels).outliers.empty());
        levels[4].wins /= 50;
        levels[9].wins /= 10;
        levels[17].wins = std::llround(100'000 * rateAt(angleOf(rateOn(truth, levels[17].byBot.back())) - 0.25));
        const CurveChoice choice = chooseCurve(levels);
        EXPECT_EQ(choice.outliers, (std::vector<std::size_t>{4, 9, 17}));
        const FitError with = validateChoice(levels);
        EXPECT_LT(with.margin, 1.5 * without.margin);
        EXPECT_GT(with.error, 2 * without.error);
        for (const ObservedLevel& level : levels)
            EXPECT_NEAR(rateOn(choice.curve, level.byBot[choice.bot]), rateOn(truth, level.byBot.back()), 0.04);
    }
}

TEST(Calibration, FiguresThatMeanNothingClaimNoAccuracy) {
    Random random(3);
    double error = 0;
    double averageError = 0;
    for (int round = 0; round < 6; ++round) {
        const FitError found = validateChoice(observedLevels(12, {}, 0.2, random));
        error += found.error;
        averageError += found.averageError;
    }
    EXPECT_GT(error, averageError);
}

TEST(Calibration, FeaturesRiseWithTheMovesAndIgnoreExtraOvertime) {
    Report report{.moveLimit = 10, .lastMove = 40, .runs = 40};
    report.winsByMoves.assign(41, {1});
    report.winsByMoves[0] = {};
    for (int moves = 3; moves < 25; ++moves)
        for (std::size_t feature = 0; feature < RateFeatures().size(); ++feature)
            EXPECT_LE(rateFeaturesOf(report, moves)[feature], rateFeaturesOf(report, moves + 1)[feature]);
    // The best twentieth win within two moves, and so spare eight tenths of ten.
    EXPECT_DOUBLE_EQ(rateFeaturesOf(report, 10)[static_cast<std::size_t>(RateFeature::BestRuns)], 8);
    Report shorter = report;
    shorter.winsByLimit.assign(16, 40);
    shorter.lastMove = 5 + kCalibrationOvertime;
    shorter.winsByMoves.resize(shorter.lastMove + 1);
    EXPECT_EQ(rateFeaturesOf(shorter, 5), rateFeaturesOf(report, 5));
}

TEST(Calibration, PredictsSimulatedPlayersAndIsSavedExactly) {
    std::vector<PlayedLevel> levels = playedLevels(12);
    const PlayedLevel unseen = levels[5];
    levels.erase(levels.begin() + 5);
    const Result<Calibrated> fit = calibratedOn(levels, 200);
    ASSERT_TRUE(fit) << fit.error().message;
    EXPECT_EQ(fit->levels, 11);
    EXPECT_LT(fit->calibration.error, fit->averageError / 2);
    const auto predict = [&](const Level& plain) {
        const Level level = withCalibration(plain, fit->calibration);
        const PlaytestOptions options =
            countingOptions(level, {.bot = BotKind::Player, .runs = 200, .seed = level.seed});
        return countedRate(level, options, playtest(level, options));
    };
    EXPECT_NEAR(predict(unseen.level).rate, static_cast<double>(unseen.wins) / 200, 0.12);
    const PlayerData* data = fit->calibration.find("10.json");
    ASSERT_NE(data, nullptr);
    EXPECT_EQ(data->fingerprint, fingerprint(levels[9].level));
    EXPECT_NEAR(data->predicted, predict(levels[9].level).rate, 1e-4);

    const Pack pack{.calibration = fit->calibration};
    EXPECT_EQ(readPack(writePack(pack))->pack, pack);
}

TEST(Calibration, ALargePackKeepsEachLevelsOwnData) {
    std::vector<PlayedLevel> levels;
    levels.reserve(70);
    for (int index = 0; index < 70; ++index)
        levels.push_back({std::to_string(index), gatheringLevel(2 + index / 4, 5), 100, 90 - index});
    const Result<Calibrated> fit = calibratedOn(levels, 20);
    ASSERT_TRUE(fit) << fit.error().message;
    EXPECT_EQ(fit->levels, 70);
    for (const PlayedLevel& level : levels) EXPECT_EQ(fit->calibration.find(level.file)->wins, level.wins);
    EXPECT_GT(fit->calibration.find("0")->predicted, fit->calibration.find("69")->predicted + 0.3);
}

TEST(Calibration, SaysWhyThereIsNoFit) {
    std::vector<PlayedLevel> levels = playedLevels(8);
    for (PlayedLevel& level : levels) level.wins = level.attempts - level.wins;
    EXPECT_TRUE(calibratedOn(levels).error().message.starts_with("no fit"));
    levels[3].attempts = levels[3].wins = 9;
    EXPECT_EQ(calibratedOn(levels).error().message,
              "too few levels: a fit needs the data of at least 8, and has that of 7; left out, with fewer than 10 "
              "attempts: 3.json");
}

TEST(Calibration, OldFiguresAreNotFittedToAnEditedLevel) {
    std::vector<PlayedLevel> levels = playedLevels(9);
    const Calibration first = calibratedOn(levels)->calibration;
    for (PlayedLevel& played : levels) played.level = withCalibration(played.level, first);
    levels[2].level.moves = 30;
    const Result<Calibrated> second = calibratedOn(levels);
    EXPECT_EQ(second->levels, 8);
    EXPECT_EQ(*second->calibration.find("2.json"), *first.find("2.json"));
    ++levels[2].attempts;
    EXPECT_EQ(calibratedOn(levels)->calibration.find("2.json")->fingerprint, fingerprint(levels[2].level));
}

TEST(Calibration, OnlyTheFittedBotPredicts) {
    const Level plain = gatheringLevel(20);
    const Level level = withCalibration(plain, kHardPlayers);
    const PlaytestOptions options = countingOptions(level, {.bot = BotKind::Player, .runs = 50});
    const Report report = playtest(level, options);
    const CountedRate predicted = countedRate(level, options, report);
    EXPECT_TRUE(predicted.isPredicted);
    EXPECT_EQ(countedRate(level, options, report, 0).rate, 0);
    EXPECT_LT(countedRate(level, options, report, 1).rate, 0.01);
    EXPECT_LT(predicted.interval.low, predictionInterval(kHardPlayers, predicted.rate, 1'000).low);
    EXPECT_EQ(countedRate(plain, options, report).rate, report.winRate());
    EXPECT_FALSE(predictsPlayers(level, countingOptions(level, {.bot = BotKind::Greedy})));
    EXPECT_FALSE(predictsPlayers(level, {.bot = BotKind::Player, .overtime = 10, .skill = 1}));
    EXPECT_FALSE(predictsPlayers(level, {.bot = BotKind::Player, .overtime = 0, .skill = 0.4}));
}

TEST(Calibration, ASurpriseNeedsEnoughAttempts) {
    EXPECT_TRUE(surprises(kHardPlayers, {.attempts = 1'000, .wins = 600, .predicted = 0.4}));
    EXPECT_FALSE(surprises(kHardPlayers, {.attempts = 10, .wins = 6, .predicted = 0.4}));
    EXPECT_FALSE(surprises(kHardPlayers, {.attempts = 1'000, .wins = 430, .predicted = 0.4}));
}

TEST(Calibration, TuningAimsAtThePlayers) {
    const Level level = withCalibration(gatheringLevel(40), kHardPlayers);
    TuneOptions options{.target = 0.4, .bot = BotKind::Player, .runs = 600};
    const Tuning forPlayers = *tune(level, options);
    EXPECT_TRUE(forPlayers.reached && forPlayers.rate.isPredicted);
    EXPECT_NEAR(forPlayers.rate.rate, 0.4, 0.06);
    EXPECT_GT(forPlayers.confirmation.winRate(), 0.46);
    options.aimsAtPlayers = false;
    const Tuning forBot = *tune(level, options);
    EXPECT_EQ(forBot.rate.rate, forBot.confirmation.winRate());
    EXPECT_LT(forBot.after, forPlayers.after);
}

TEST(Calibration, AStudiosOwnKeyOfThatNameIsKept) {
    const auto loaded = readPack(R"({"version": 1, "playerCalibration": {"by": "us"}})");
    ASSERT_TRUE(loaded);
    EXPECT_FALSE(loaded->pack.calibration);
    EXPECT_NE(writePack(loaded->pack).find(R"("playerCalibration": {"by": "us"})"), std::string::npos);
}

}  // namespace mw::test
