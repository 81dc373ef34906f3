#include <gtest/gtest.h>

#include <set>

#include "core/analysis/calibration/calibrator.h"
#include "core/analysis/player/pace.h"
#include "core/analysis/solve.h"
#include "core/analysis/tune.h"
#include "core/analysis/verify.h"
#include "core/edit/convert.h"
#include "core/formats/pack_json.h"
#include "tests/core/analysis/problem_codes.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Level timedLinks(int seconds, int pairSeconds = 0) {
    Level level = withTimeLimit(levelOf(Mode::Link, Rows(4, "? ? ? ? ? ?")), seconds);
    level.colors = 6;
    level.rules.shuffle = true;
    level.rules.pairSeconds = pairSeconds;
    return level;
}

/// Of the link between the top row's ends.
std::int64_t meanTimeFor(const Rows& rows, double skill = kTypicalSkill) {
    constexpr int kGames = 200;
    const Level level = levelOf(Mode::Link, rows);
    const Game game(level, 0);
    Pace pace(BotKind::Player, skill);
    std::int64_t total = 0;
    for (int seed = 0; seed < kGames; ++seed) {
        pace.beginGame(seed);
        total += pace.timeFor(game.engine(), game.engine().actionFor(Move::pair({0, 0}, {0, level.board.width() - 1})));
    }
    return total / kGames;
}

TEST(Pace, APairTakesLongerAmongMoreTilesWithFewerOpenOverALongerPathAndWithLessSkill) {
    const std::int64_t usual = meanTimeFor({"1 . . 1", "2 2 3 3"});
    EXPECT_NEAR(static_cast<double>(usual), 800 + 200 * 6 / 4.0 + 40 * 3, 40);
    EXPECT_GT(meanTimeFor({"1 . . 1", "2 2 3 3", "4 5 6 7"}), usual);
    EXPECT_GT(meanTimeFor({"1 . . 1", "2 2 3 4"}), usual);
    EXPECT_GT(meanTimeFor({"1 . . . 1", "2 2 3 3 ."}), usual);
    EXPECT_GT(meanTimeFor({"1 block . 1", "2 2 3 3"}), usual + 600);
    EXPECT_GT(meanTimeFor({"1 . . 1", "2 2 3 3"}, kBeginnerSkill), usual);
}

TEST(Timed, OnePlaytestGivesTheRateAtEveryLimitAndPace) {
    for (const int pairSeconds : {0, 2}) {
        const Report all = playtest(timedLinks(3, pairSeconds), {.runs = 60, .overtime = 1, .otherPaces = {1.25}});
        std::set<std::int64_t> counts;
        for (int seconds = 1; seconds < 50; seconds += 3) {
            const Level level = timedLinks(seconds, pairSeconds);
            const Report report = playtest(level, {.runs = 60});
            EXPECT_EQ(all.winsWithin(seconds), report.wins) << seconds;
            EXPECT_EQ(all.atOtherPace(0).winsWithin(seconds), playtest(level, {.runs = 60, .pace = 1.25}).wins);
            EXPECT_EQ(report.wins + report.outOfTime + report.deadEnds, report.runs);
            counts.insert(report.wins);
        }
        EXPECT_GE(counts.size(), 4U) << "The rate must rise by degrees.";
    }
}

TEST(Timed, OtherBotsTakeTheSecondsOfAMove) {
    const PlaytestOptions options{.bot = BotKind::Greedy, .runs = 20};
    EXPECT_EQ(playtest(timedLinks(36), options).outOfTime, 20);
    EXPECT_EQ(playtest(timedLinks(37), options).meanSecondsToWin(), 36);
}

TEST(Timed, ABotsGamesVerifyWithTheirTimes) {
    const Level level = timedLinks(27);
    const PlaytestOptions options{.runs = 40};
    const Report report = playtest(level, options);
    for (const auto& [run, status] :
         {std::pair(report.typicalWin(), Status::Won), {report.typicalLoss(), Status::Lost}}) {
        const PlayedGame game = gameOfRun(level, options, run.value());
        const Replay replay = recordReplay(level, game.seed, game.moves);
        EXPECT_EQ(replay.moves, game.moves);
        EXPECT_EQ(replay.status, status);
        EXPECT_GT(Verifier(level).verify(replay).time, 10'000);
    }
}

TEST(Timed, TheTunerSetsTheTime) {
    const Tuning tuning = tune(timedLinks(5), {.target = 0.6, .runs = 400}).value();
    EXPECT_EQ(std::tuple(tuning.knob, tuning.before, tuning.after), std::tuple(Knob::Seconds, 5, tuning.level.seconds));
    EXPECT_EQ(tuning.level, timedLinks(tuning.after));
    EXPECT_NEAR(tuning.rate.rate, 0.6, 0.1);
    const Level limited = withMoveBudget(tuning.level, 20);
    EXPECT_EQ(std::pair(moveBudget(limited), limitOf(limited)), std::pair(20, tuning.after));
}

TEST(Timed, CalibrationFindsThePaceOfSimulatedPlayers) {
    const auto playedAtSlowPace = [](const Level& level) {
        return playtest(level, {.runs = 300, .seed = 7, .skill = 0, .pace = 1.56});
    };
    std::vector<PlayedLevel> levels;
    for (int index = 0; index < 10; ++index) {
        const int pairSeconds = index % 2 * 3;
        const Level level = timedLinks(56 + 3 * index - 11 * pairSeconds, pairSeconds);
        levels.push_back({std::to_string(index), level, 300, playedAtSlowPace(level).wins});
    }
    auto calibrator = Calibrator::create(levels, {.runs = 100});
    for (std::size_t step = 0; step < calibrator->steps(); ++step) calibrator->step();
    Pack pack;
    pack.calibration = calibrator->finish()->calibration;
    EXPECT_GT(pack.calibration->bot.pace, 1.2);
    EXPECT_EQ(readPack(writePack(pack))->pack, pack);

    Level unseen = timedLinks(10, 1);
    unseen.pack = PackRef(pack);
    const Tuning tuning = tune(unseen, {.target = 0.6, .runs = 300}).value();
    EXPECT_TRUE(tuning.rate.isPredicted);
    EXPECT_NEAR(playedAtSlowPace(tuning.level).winRate(), 0.6, 0.15);
}

TEST(Timed, TheSolverTakesNoTimeButAShortClockIsWarnedOf) {
    EXPECT_EQ(solve(timedLinks(1), {.nodes = 1'000}).result, Deal::Proof::Solved);
    EXPECT_EQ(codesOf(timedLinks(11)), Codes{"short-clock"});
    EXPECT_EQ(codesOf(timedLinks(1, 1)), Codes{});
    Level endless = timedLinks(1, 1);
    endless.seconds = 0;
    EXPECT_EQ(codesOf(endless), Codes{"idle-clock"});
}

}  // namespace
}  // namespace mw::test
