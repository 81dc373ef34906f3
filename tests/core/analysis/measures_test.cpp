#include <gtest/gtest.h>

#include "core/analysis/findings.h"
#include "core/analysis/follower.h"
#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

Level openBoard(int moves, std::vector<Goal> goals, int colors = 4) {
    Level level = blankLevel(Mode::Swap, 6, 6);
    level.colors = colors;
    level.moves = moves;
    level.goals = std::move(goals);
    return level;
}

Level iceIn(const std::vector<Cell>& cells, int moves) {
    Level level = openBoard(moves, {{GoalType::Clear, "ice"}});
    for (const Cell cell : cells) level.board.floor[cell] = findElement(level, "ice")->token();
    return level;
}

Report greedyGames(const Level& level) {
    return playtest(level, {.bot = BotKind::Greedy, .runs = 200});
}

std::optional<Finding> findingOf(FindingKind kind, const Level& level, const Report& report,
                                 const Comparison* comparison = nullptr) {
    for (const Finding& finding : findingsOf(level, report, comparison))
        if (finding.kind == kind) return finding;
    return std::nullopt;
}

Course courseOf(const Level& level, const std::vector<std::string>& moves) {
    const auto game = Engine::create(level);
    game->deal(0);
    game->open();
    Course course;
    Follower follower(*game, course);
    follower.begin(0);
    for (const std::string& move : moves) {
        const Action action = game->actionFor(moveOf(move));
        game->play(action);
        follower.played(action);
    }
    follower.end();
    return course;
}

Snapshot gameAt(const Level& level, Moment moment) {
    const PlayedGame played = gameOfRun(level, {.bot = BotKind::Greedy}, moment.run);
    Game game(level, played.seed);
    for (int turn = 0; turn < std::min<int>(moment.turn, static_cast<int>(played.moves.size())); ++turn)
        game.play(played.moves[turn]);
    return game.snapshot();
}

TEST(Feats, CountWhatTheStepsOfATurnShow) {
    Random random(31);
    Feats all;
    for (int trial = 0; trial < 120; ++trial) {
        const Level level = ordinaryLevel(trial % 2 == 0 ? Mode::Swap : Mode::Blast, random);
        if (level.colors < 4) continue;
        const auto game = Engine::create(level);
        game->deal(random.next());
        game->open();
        Feats seen = game->tally().feats;
        for (int move = 0; move < 15 && game->isPlaying(); ++move) {
            Turn turn;
            game->play(game->randomAction(random), &turn);
            int rounds = 1;
            for (const Step& step : turn.steps) {
                rounds = std::max(rounds, step.round);
                for (const auto& group : step.groups) seen.specialsMade += group.leaves != Special::None ? 1 : 0;
                for (const auto& blast : step.blasts) seen.combinations += blast.partner != Special::None ? 1 : 0;
            }
            seen.cascades += rounds - 1;
        }
        const Feats& counted = game->tally().feats;
        ASSERT_EQ(std::tuple(counted.specialsMade, counted.combinations, counted.cascades),
                  std::tuple(seen.specialsMade, seen.combinations, seen.cascades))
            << writeLevel(level);
        all.combinations += seen.combinations;
        all.cascades += seen.cascades;
    }
    EXPECT_GT(all.combinations, 0U);
    EXPECT_GT(all.cascades, 0U);
}

TEST(Feats, ACombinationFiresBothItsSpecialsAndWhatItHits) {
    const auto game = Engine::create(stillLevelOf(Mode::Blast, {"row column 1 1 bomb"}));
    game->deal(0);
    game->open();
    game->play(game->actionFor(moveOf("0,0")));
    EXPECT_EQ(game->tally().feats.specialsFired, 3U);
    EXPECT_EQ(game->tally().feats.combinations, 1U);
}

TEST(Course, AHitOnATargetIsProgressAndAMoveElsewhereIsIdle) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 crate:2 2 2 3 3"});
    level.goals = {{GoalType::Clear, "crate"}};
    const Course course = courseOf(level, {"0,5", "0,0", "0,3"});
    EXPECT_EQ(course.idleMoves, 1);
    EXPECT_EQ(course.progress(0), (std::vector{0.0, 0.0, 0.5, 1.0}));
}

TEST(Course, AGameThatIsOverStaysAsItEnded) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 2 3 3"});
    level.goals = {{GoalType::Collect, "1", 2}};
    Course both = courseOf(level, {"0,0"});
    both += courseOf(level, {"0,2", "0,4", "0,0"});
    EXPECT_EQ(both.progress(), (std::vector{0.0, 0.5, 0.5, 1.0}));
}

TEST(Course, IsTheSameOnAnyThreadsAndItsFindingsLieOnTheBoard) {
    Random random(32);
    int found = 0;
    for (int trial = 0; trial < 80; ++trial) {
        Level level = ordinaryLevel(kModes[trial % 4], random);
        if (level.board.width() * level.board.height() > 100 || level.colors < 4) continue;
        level.moves = 12;
        const Report report = playtest(level, {.bot = BotKind::Random, .runs = 40, .threads = 1});
        ASSERT_EQ(report.course, playtest(level, {.bot = BotKind::Random, .runs = 40, .threads = 3}).course);
        for (const double share : report.course.progress()) ASSERT_TRUE(share >= 0 && share <= 1) << writeLevel(level);
        for (const Finding& finding : findingsOf(level, report)) {
            ++found;
            EXPECT_TRUE(finding.example || finding.fighter || !finding.cells.empty()) << nameOf(finding.kind);
            for (const Cell cell : finding.cells) EXPECT_FALSE(level.board.pieces[cell].isHole());
        }
    }
    EXPECT_GT(found, 10);
}

TEST(Course, FollowsOnlyTheFirstRuns) {
    const Level level = iceIn({{5, 0}}, 3);
    const auto course = [&](std::int64_t runs) {
        return playtest(level, {.bot = BotKind::Random, .runs = runs}).course;
    };
    EXPECT_EQ(course(Course::kGames), course(3 * Course::kGames));
}

TEST(Measures, NineInTenHaveWonWithinSoManyAttempts) {
    for (const auto& [wins, attempts] : {std::pair(100, 1), {90, 1}, {89, 2}, {50, 4}, {10, 22}, {1, 230}})
        EXPECT_EQ((Report{.runs = 100, .wins = wins}.attemptsForNineInTen()), attempts);
    EXPECT_EQ(Report{.runs = 100}.attemptsForNineInTen(), std::nullopt);
}

TEST(Measures, FiveMoreMovesTurnWhatALongerLimitWins) {
    const Level level = iceIn({{5, 0}, {5, 5}}, 4);
    const Report report = playtest(level, {.bot = BotKind::Greedy, .runs = 200, .overtime = 8});
    EXPECT_EQ(report.lossesTurnedBy(5), greedyGames(iceIn({{5, 0}, {5, 5}}, 9)).wins - report.wins);
    EXPECT_EQ(greedyGames(level).lossesTurnedBy(5), std::nullopt);
    EXPECT_DOUBLE_EQ(*report.meanMovesLeft() + *report.meanMovesToWin(), 4);
}

TEST(Comparison, PlaysTheSameRunsAsEachPlayerAndWithEachBooster) {
    Level level = iceIn({{5, 0}, {5, 5}, {2, 2}}, 5);
    const auto wins = [&](double skill) {
        return playtest(level, {.bot = BotKind::Player, .runs = 60, .seed = 4, .skill = skill}).winCount();
    };
    const PlaytestOptions options{.bot = BotKind::Player, .runs = 60, .seed = 4, .overtime = 5};
    const Comparison found = *compare(level, options, playtest(level, options));
    EXPECT_EQ(found.beginner, wins(kBeginnerSkill));
    EXPECT_EQ(found.typical, wins(kTypicalSkill));
    EXPECT_EQ(found.strong, wins(kStrongSkill));
    EXPECT_EQ(found.find(Special::Flyer), nullptr);
    level.start = {Special::Bomb};
    EXPECT_EQ(found.find(Special::Bomb)->games, wins(kTypicalSkill));

    EXPECT_EQ(compare(level, {.stop = [] { return true; }}, {}), std::nullopt);
    EXPECT_TRUE(startingBoosters(blankLevel(Mode::Link, 4, 4)).empty());
}

TEST(Comparison, TellsSkillFromLuckAndGainsFromNoise) {
    const auto players = [](int beginner, int strong) {
        return Comparison{{1'000, beginner}, {1'000, (beginner + strong) / 2}, {1'000, strong}};
    };
    EXPECT_NEAR(*players(200, 800).skillShare(), 15.0 / 17, 1e-9);
    EXPECT_EQ(players(500, 480).skillShare(), 0);
    EXPECT_EQ(players(990, 1'000).skillShare(), std::nullopt);
    EXPECT_TRUE(players(400, 600).isNoise({Special::Bomb, {1'000, 530}}));
    EXPECT_FALSE(players(400, 600).isNoise({Special::Bomb, {1'000, 560}}));

    const Level level = iceIn({{2, 2}}, 5);
    const Comparison lucky = players(400, 480);
    const Comparison fair = players(400, 700);
    EXPECT_EQ(findingOf(FindingKind::Luck, level, {}, &lucky)->against, 0.48);
    EXPECT_FALSE(findingOf(FindingKind::Luck, level, {}, &fair));
}

TEST(Comparison, AStrongPlayerThatWinsLessDoesNotPassForLuck) {
    const Level level = iceIn({{2, 2}}, 5);
    const Comparison misplayed{{1'000, 200}, {1'000, 500}, {1'000, 300}};
    EXPECT_EQ(misplayed.skillShare(), std::nullopt);
    EXPECT_FALSE(findingOf(FindingKind::Luck, level, {}, &misplayed));
    const Comparison lucky{{1'000, 300}, {1'000, 390}, {1'000, 350}};
    EXPECT_EQ(findingOf(FindingKind::Luck, level, {}, &lucky)->against, 0.39);
}

TEST(Findings, NameTheLastCellsOfLosses) {
    const Level level = iceIn({{1, 2}, {2, 2}, {2, 3}, {5, 0}, {5, 5}}, 7);
    const Report report = greedyGames(level);
    const std::optional<Finding> found = findingOf(FindingKind::LastCells, level, report);
    ASSERT_TRUE(found);
    EXPECT_EQ(found->cells, (std::vector<Cell>{{5, 0}, {5, 5}}));

    int losses = 0;
    for (int run = 0; run < report.runs; ++run) {
        Snapshot end = gameAt(level, {run, Moment::kEnd});
        for (const Cell cell : found->cells) end.board.floor[cell] = {};
        losses += end.status == Status::Lost && end.board.floor == Grid<Token>(6, 6) ? 1 : 0;
    }
    EXPECT_EQ(found->figure, losses);
    EXPECT_EQ(found->against, report.runs - report.wins);
}

TEST(Findings, CellsAreNotAllThatIsLeftWhileAnotherGoalIsOpen) {
    Level level = iceIn({{1, 2}, {2, 2}, {2, 3}, {5, 0}}, 5);
    level.goals.push_back({GoalType::Score, "", 1'000'000});
    const Report report = greedyGames(level);
    EXPECT_FALSE(findingOf(FindingKind::LastCells, level, report));

    level.board.floor[{5, 0}] = {};
    level.moves = 12;
    const std::optional<Finding> found = findingOf(FindingKind::OneGoal, level, greedyGames(level));
    ASSERT_TRUE(found);
    EXPECT_EQ(found->goal, 1);
    EXPECT_TRUE(found->cells.empty());
}

TEST(Findings, AnEvenLevelHasNone) {
    const Level level = openBoard(12, {{GoalType::Collect, "1", 45}}, 5);
    EXPECT_TRUE(findingsOf(level, greedyGames(level)).empty());
}

TEST(Findings, ShowTheTurnOfAShuffle) {
    const Level level = openBoard(30, {{GoalType::Score, "", 1'000'000}}, 8);
    const std::optional<Finding> found = findingOf(FindingKind::Shuffles, level, greedyGames(level));
    ASSERT_TRUE(found);
    EXPECT_EQ(gameAt(level, *found->example).shuffles, 1);
    EXPECT_EQ(gameAt(level, {found->example->run, found->example->turn - 1}).shuffles, 0);
}

TEST(Findings, MarkTheTimerThatRunsOut) {
    Level level = openBoard(20, {{GoalType::Score, "", 1'000'000}});
    for (const auto& [name, timer] : {std::pair("short_fuse", 3), {"long_fuse", 9}}) {
        Element fuse;
        fuse.name = name;
        fuse.hits = 0;
        fuse.timer = timer;
        fuse.behaviors = {{.on = Trigger::Timer, .deed = Deed::Lose}};
        level.elements.push_back(fuse);
        level.board.pieces[{5, timer / 2}] = fuse.token();
    }
    const std::optional<Finding> found = findingOf(FindingKind::Timer, level, greedyGames(level));
    ASSERT_TRUE(found);
    EXPECT_EQ(found->cells, (std::vector<Cell>{{5, 1}}));
    EXPECT_EQ(gameAt(level, *found->example).loss, Loss::Timer);
}

TEST(Findings, TellASlowStartFromALongTail) {
    Level buried = iceIn({{5, 1}, {5, 2}, {5, 3}, {5, 4}}, 24);
    buried.colors = 5;
    for (const Cell cell : Bounds{{3, 0}, 6, 3}.cells())
        buried.board.pieces[cell] = findElement(buried, "crate")->token();
    buried.goals = {{GoalType::Clear, "ice"}};
    EXPECT_TRUE(findingOf(FindingKind::SlowStart, buried, greedyGames(buried)));
    EXPECT_FALSE(findingOf(FindingKind::LongTail, buried, greedyGames(buried)));

    Level cornered = iceIn(Bounds{{0, 1}, 4, 4}.cells(), 40);
    cornered.colors = 5;
    cornered.rules.specials = false;
    cornered.board.floor[{5, 0}] = cornered.board.floor[{1, 1}];
    const std::optional<Finding> tail = findingOf(FindingKind::LongTail, cornered, greedyGames(cornered));
    ASSERT_TRUE(tail);
    EXPECT_EQ(tail->cells, (std::vector<Cell>{{5, 0}}));
    EXPECT_EQ(gameAt(cornered, *tail->example).goals[0].remaining, 1);
    EXPECT_FALSE(findingOf(FindingKind::SlowStart, cornered, greedyGames(cornered)));
}

}  // namespace
}  // namespace mw::test
