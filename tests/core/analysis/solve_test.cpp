#include "core/analysis/solve.h"

#include <gtest/gtest.h>

#include "core/analysis/beam.h"
#include "core/analysis/outlook.h"
#include "core/analysis/verify.h"
#include "core/modes/engine.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Level sameGame(int width, int height, int colors, std::uint64_t seed) {
    Level level = blankLevel(Mode::Blast, width, height);
    level.rules = {
        .specials = false, .refill = false, .shuffle = false, .scoring = Scoring::SameGame, .closeColumns = true};
    level.goals = {{GoalType::Clear, kAllTiles}};
    level.colors = colors;
    level.seed = seed;
    return level;
}

struct Exhaustive {
    std::int64_t bestScore = std::numeric_limits<std::int64_t>::min();
    std::optional<int> fewestMoves;

    void explore(const Game& game, int moves) {
        if (game.status() != Status::Playing) bestScore = std::max(bestScore, game.score());
        if (game.status() == Status::Won) fewestMoves = std::min(moves, fewestMoves.value_or(moves));
        for (const Move& move : game.legalMoves()) {
            Game next = game;
            next.play(move);
            explore(next, moves + 1);
        }
    }
};

TEST(Solve, AgreesWithTryingEveryGame) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const Level level = sameGame(5, 4, 3, seed);
        Exhaustive truth;
        truth.explore(Game(level, seed), 0);
        const Solution win = solve(level, {.nodes = 1'000'000});
        ASSERT_EQ(win.result, truth.fewestMoves ? Deal::Proof::Solved : Deal::Proof::Unsolvable) << seed;
        ASSERT_EQ(std::ssize(win.moves), truth.fewestMoves.value_or(0)) << seed;
        const Solution best = solve(level, {.objective = Objective::Score, .nodes = 1'000'000});
        ASSERT_EQ(best.score, truth.bestScore) << seed;
        ASSERT_TRUE(best.optimal);
        ASSERT_EQ(recordReplay(level, seed, best.moves).score, best.score);
        wins += truth.fewestMoves ? 1 : 0;
    }
    EXPECT_TRUE(wins > 10 && wins < 50) << wins;
}

TEST(Solve, SurveysASameGameBoard) {
    Level level = sameGame(1, 1, 5, 0);
    draw(level, {"2 . 3", "1 . 1", "3 1 1", "1 1 2", "4 5 5"});
    const auto game = Engine::create(level);
    game->deal(0);
    const Outlook seen = outlookOf(*game);
    EXPECT_EQ(std::tuple(seen.hoardColor, seen.groups, seen.loneTiles), std::tuple(1, 8, 6));
    EXPECT_EQ(std::tuple(seen.strays, seen.lowStrays, seen.trappedStrays), std::tuple(5, 3, 1));
    EXPECT_EQ(outlookOf(*game, 5).hoardColor, 5);
}

TEST(Solve, ANodeBudgetGivesTheSameOnAnyNumberOfThreads) {
    const Level level = sameGame(12, 12, 4, 1);
    const Solution alone = solve(level, {Objective::Score, 1, 150'000});
    EXPECT_EQ(solve(level, {Objective::Score, 4, 150'000}).moves, alone.moves);
    EXPECT_FALSE(alone.optimal);
}

TEST(Solve, ABeamThatWidensLateClearsMoreBoardsThanAnEvenOneOfItsCost) {
    struct Total {
        int cleared = 0;
        std::int64_t nodes = 0;
    };
    const auto totalOf = [](int width, int widest) {
        Total total;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Level level = sameGame(12, 12, 5, seed);
            const auto game = Engine::create(level);
            game->deal(seed);
            game->open();
            const BeamResult result =
                searchBeam(*game, {.objective = Objective::Score, .width = width, .widest = widest});
            total.cleared += result.status == Status::Won ? 1 : 0;
            total.nodes += result.nodes;
        }
        return total;
    };
    const Total widening = totalOf(20, 400);
    const Total even = totalOf(70, 0);
    EXPECT_LE(widening.nodes, even.nodes);
    EXPECT_GT(widening.cleared, even.cleared);
}

TEST(Solve, WinsInEveryMode) {
    for (const char* name : {"ice-garden", "crate-yard", "goblin-gate", "lantern-links"}) {
        const Level level = levelFrom(std::string("resources/samples/") + name + ".json");
        const Solution solution = solve(level, {.nodes = 30'000});
        EXPECT_EQ(solution.result, Deal::Proof::Solved) << name;
        EXPECT_EQ(recordReplay(level, level.seed, solution.moves).status, Status::Won) << name;
    }
}

TEST(Solve, DoesNotCallAGameUnsolvableForLackOfTime) {
    Level level = blankLevel(Mode::Swap, 8, 8);
    level.moves = 10;
    level.goals = {{GoalType::Score, "", limits::kCount}};
    EXPECT_EQ(solve(level, {.nodes = 5'000}).result, Deal::Proof::Unknown);
    EXPECT_EQ(solve(level, {.timeUsed = [] { return 1.0; }}).result, Deal::Proof::Unknown);
    level.moves = 2;
    EXPECT_EQ(solve(level, {.nodes = 50'000}).result, Deal::Proof::Unsolvable);
}

TEST(Solve, StopsEvenItsFirstSearchWhenTheTimeIsUp) {
    const Level endless = blankLevel(Mode::Swap, 8, 8);
    int asked = 0;
    const auto timeUsed = [&asked] { return ++asked / 10.0; };
    const Solution solution = solve(endless, {.objective = Objective::Score, .timeUsed = timeUsed});
    EXPECT_FALSE(solution.moves.empty());
    EXPECT_LT(solution.moves.size(), 10U);
}

TEST(Solve, KnowsThatShufflesAndGoalsChangeALinkBoardsVerdict) {
    Level level = levelOf(Mode::Link, {"1 2", "2 1", "3 3"});
    EXPECT_EQ(solve(level, {.nodes = 1'000}).result, Deal::Proof::Unsolvable);
    level.rules.shuffle = true;
    EXPECT_EQ(solve(level, {.nodes = 1'000}).result, Deal::Proof::Solved);
    level.moves = 2;
    EXPECT_EQ(solve(level, {.nodes = 1'000}).result, Deal::Proof::Unsolvable);
    level.rules.shuffle = false;
    level.goals = {{GoalType::Collect, "3", 2}};
    EXPECT_EQ(solve(level, {.nodes = 1'000}).result, Deal::Proof::Solved);
}

class Verify : public ::testing::Test {
protected:
    Verdict verdict() const { return Verifier(level).verify(replay); }

    Level level = levelFrom("resources/samples/goblin-gate.json");
    Replay replay = recordReplay(level, level.seed, solve(level, {.nodes = 1}).moves);
};

TEST_F(Verify, AcceptsATrueReplayEvenOfARenamedLevel) {
    level.name = "Another name";
    level.battle.heroes.at(0).name = "Another hero";
    EXPECT_EQ(verdict().kind, Verdict::Kind::Valid);
    EXPECT_EQ(verdict().status, Status::Won);
}

TEST_F(Verify, NamesTheFirstIllegalMove) {
    replay.moves.at(2) = moveOf("0,0-3,3");
    EXPECT_EQ(verdict().kind, Verdict::Kind::IllegalMove);
    EXPECT_EQ(verdict().message, "move 3, 0,0-3,3, is illegal: the cells are not neighbours");
}

TEST_F(Verify, CatchesAChangedSeed) {
    ++replay.seed;
    EXPECT_EQ(verdict().kind, Verdict::Kind::IllegalMove);
    level.deal = Dealing::Fixed;
    replay = recordReplay(level, level.seed + 1, {});
    EXPECT_EQ(verdict().kind, Verdict::Kind::FalseClaim);
}

TEST_F(Verify, CatchesAFalseScoreOrStatus) {
    ++replay.score;
    EXPECT_EQ(verdict().kind, Verdict::Kind::FalseClaim);
    replay.moves.pop_back();
    replay.score = verdict().score;
    EXPECT_EQ(verdict().message, "it claims the status won, but its moves give playing");
}

TEST_F(Verify, CannotJudgeAChangedLevelOrUnknownRules) {
    ++replay.rulesVersion;
    EXPECT_EQ(verdict().kind, Verdict::Kind::Unverifiable);
    --replay.rulesVersion;
    --level.battle.waves.at(0).enemies.at(0).health;
    EXPECT_EQ(verdict().kind, Verdict::Kind::Unverifiable);
}

}  // namespace
}  // namespace mw::test
