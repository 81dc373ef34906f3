// Fits the player bot's weights by self-play, with an evolution strategy: each round tries many small changes of all
// the weights at once, and moves toward those that won more. It prints a row for core/analysis/player/weights.cpp.
//
//   fit_player swap|blast|battle ROUNDS [THREADS]

#include <atomic>
#include <cmath>
#include <cstdio>

#include "core/analysis/parallel.h"
#include "core/analysis/player/player.h"
#include "core/analysis/playtest.h"
#include "core/analysis/tune.h"
#include "tests/fit/lessons.h"

namespace mw::test {
namespace {

constexpr int kLessons = 400;
constexpr int kExams = 150;
constexpr int kPairsARound = 2'000;
constexpr int kGamesATrial = 4;
constexpr int kOvertime = 5;

using Logs = std::array<double, Weights::kCount>;

/// With the limit, or the enemies, at which today's best player wins about half its games, since such a level teaches
/// the most. Nothing if that is no ordinary level.
std::optional<Level> evenlyMatched(Level level) {
    PlaytestOptions options{.bot = BotKind::Player, .runs = 30, .threads = 1, .skill = 1};
    if (hasCombat(level.mode)) {
        level.moves = 100;
        const Tuning tuning = tune(level, {.bot = BotKind::Player, .runs = 40, .threads = 1, .skill = 1}).value();
        return tuning.reached ? std::optional(tuning.level) : std::nullopt;
    }
    level.moves = 40;
    const Report report = playtest(level, options);
    for (level.moves = 1; level.moves < 40 && report.winRateWithin(level.moves) < 0.4;) ++level.moves;
    return level.moves >= 10 && level.moves < 40 ? std::optional(level) : std::nullopt;
}

std::vector<Level> levelsOf(Mode mode, int count, std::uint64_t seed) {
    Random random(seed);
    std::vector<Level> levels;
    while (std::ssize(levels) < count)
        if (std::optional<Level> level = evenlyMatched(lessonLevel(mode, random))) levels.push_back(std::move(*level));
    return levels;
}

/// A win counts most. How early it came, or how near a loss was, tells more from the same games.
double rewardOf(Engine& game, Player& player, std::uint64_t seed) {
    game.deal(seed);
    game.open();
    player.mind = {Random(seed, Stream::Bot)};
    const auto playOn = [&] {
        while (game.isPlaying() && game.tally().movesPlayed < kEndlessMoves) game.play(player.choose(game));
        return game.tally().status == Status::Won;
    };
    const bool won = playOn();
    if (hasCombat(game.level().mode)) return won ? 1 : 0;
    if (won) return 0.75 + 0.25 * std::min(1.0, movesLeftIn(game.tally()) / double{kOvertime});
    game.extend(kOvertime);
    return playOn() ? 0.4 * (1 + movesLeftIn(game.tally())) / kOvertime : 0;
}

Weights weightsOf(const Logs& logs) {
    Weights weights{};
    for (int index = 0; index < Weights::kCount; ++index)
        weights.values[index] = static_cast<int>(std::lround(std::exp(logs[index])));
    return weights;
}

/// How the reward rises with each weight, from pairs of opposite changes that play the same deals.
Logs slopeAt(const Logs& logs, const std::vector<std::unique_ptr<Engine>>& lessons, std::uint64_t seed, int threads) {
    constexpr double kSpread = 0.35;
    std::vector<Logs> slopes(kPairsARound);
    std::atomic<int> next = 0;
    inParallel(threads, [&](int /*worker*/) {
        for (int pair = next++; pair < kPairsARound; pair = next++) {
            Random random(Random(seed).at(pair));
            const auto game = lessons[pair % lessons.size()]->clone();
            Logs signs;
            for (double& sign : signs) sign = 2 * random.below(2) - 1;
            double gain = 0;
            for (const int side : {1, -1}) {
                Logs changed = logs;
                for (int index = 0; index < Weights::kCount; ++index) changed[index] += side * kSpread * signs[index];
                const Weights weights = weightsOf(changed);
                Player player(*game, 1, weights);
                for (int run = 0; run < kGamesATrial; ++run) gain += side * rewardOf(*game, player, random.at(run));
            }
            for (int index = 0; index < Weights::kCount; ++index)
                slopes[pair][index] = gain * signs[index] / (2 * kSpread * kGamesATrial * kPairsARound);
        }
    });
    Logs sum{};
    for (const Logs& slope : slopes)
        for (int index = 0; index < Weights::kCount; ++index) sum[index] += slope[index];
    return sum;
}

double examRate(const std::vector<Level>& exams, const Weights& weights) {
    constexpr int kRuns = 60;
    int wins = 0;
    for (const Level& level : exams) {
        const auto game = Engine::create(level);
        Player player(*game, 1, weights);
        for (int run = 0; run < kRuns; ++run) wins += rewardOf(*game, player, run) > 0.5 ? 1 : 0;
    }
    return static_cast<double>(wins) / kRuns / static_cast<double>(exams.size());
}

void fit(Mode mode, int rounds, int threads) {
    std::vector<std::unique_ptr<Engine>> lessons;
    for (const Level& level : levelsOf(mode, kLessons, 1)) lessons.push_back(Engine::create(level));
    const std::vector<Level> exams = levelsOf(mode, kExams, 2);
    Logs logs;
    for (int index = 0; index < Weights::kCount; ++index)
        logs[index] = std::log(std::max(1, fittedWeights(mode).values[index]));

    for (int round = 0;; ++round) {
        if (round % 10 == 0 || round == rounds) {
            const Weights weights = weightsOf(logs);
            std::printf("round %d wins %.1f%% of its games on unseen levels\n{{", round,
                        100 * examRate(exams, weights));
            for (int index = 0; index < Weights::kCount; ++index)
                std::printf("%s%d", index == 0 ? "" : ", ", weights.values[index]);
            std::printf("}}\n");
            std::fflush(stdout);
        }
        if (round == rounds) return;
        // Steps shrink toward the end, so that the last rounds average the noise out.
        const double step = 8 * (1.15 - static_cast<double>(round) / rounds);
        const Logs slope = slopeAt(logs, lessons, Random::mix(round + rounds), threads);
        for (int index = 0; index < Weights::kCount; ++index)
            logs[index] += std::clamp(step * slope[index], -0.25, 0.25);
    }
}

}  // namespace
}  // namespace mw::test

int main(int count, char** words) {
    const auto mode = count > 2 ? mw::named<mw::Mode>(words[1]) : std::nullopt;
    if (!mode || mw::linksPairs(*mode)) {
        std::fprintf(stderr, "usage: fit_player swap|blast|battle ROUNDS [THREADS]\n");
        return 2;
    }
    mw::test::fit(*mode, std::atoi(words[2]), mw::workersFor(count > 3 ? std::atoi(words[3]) : 0));
}
