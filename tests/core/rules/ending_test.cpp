#include <gtest/gtest.h>

#include <algorithm>

#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

TEST(Ending, TheLastMoveCanStillWin) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 1 2 2"});
    level.moves = 1;
    level.goals = {{GoalType::Score, "", 30}};
    EXPECT_EQ(Session(level, "0,0").now().status, Status::Won);
    const Session lost(level, "0,3");
    EXPECT_EQ(lost.now().loss, Loss::OutOfMoves);
    EXPECT_EQ(lost.game.refusal(moveOf("0,0")), Refusal::GameOver);
}

TEST(Ending, ATimeLimitCountsAsMovesWhereNoClockRuns) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 2 3 3"});
    level.seconds = 11;
    level.rules.secondsPerMove = 5;
    EXPECT_EQ(Session(level, "0,0").now().status, Status::Playing);
    EXPECT_EQ(Session(level, "0,0 0,2").now().loss, Loss::OutOfMoves);
}

TEST(Ending, GoalsCountColoursSpecialsAndElements) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 crate crate:2 row"});
    level.goals = {{GoalType::Collect, "1", 5}, {GoalType::Collect, "row", 2}, {GoalType::Collect, "crate", 2},
                   {GoalType::Clear, "crate"},  {GoalType::Clear, "2"},        {GoalType::Clear, "tiles"}};
    EXPECT_EQ(Session(level, "0,5").now().goals,
              (std::vector<GoalProgress>{{3, 5}, {1, 2}, {1, 2}, {1, 2}, {0, 1}, {0, 4}}));
}

TEST(Ending, PaintedMatchesResolveAtNoCostInMoves) {
    const Session session(stillLevelOf(Mode::Swap, {"1 1 1 2 3 2 2"}));
    EXPECT_EQ(session.turn.move, std::nullopt);
    EXPECT_EQ(session.now().score, 30);
    EXPECT_EQ(session.now().movesPlayed, 0);
}

TEST(Ending, SameGameSettlesItsScore) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 1 1 2 2"});
    level.rules.scoring = Scoring::SameGame;
    EXPECT_EQ(Session(level, "0,0 0,4").now().score, 4 + 1'000);
    draw(level, {"1 1 1 2 3 2 3 2 3 2"});
    EXPECT_EQ(Session(level, "0,0").now().score, 1 - 4 - 1);
}

TEST(Ending, AnEndlessCascadeIsCutOff) {
    Level level = blankLevel(Mode::Swap, 4, 4);
    level.colors = 1;
    level.rules.specials = false;
    const Session session(level);
    EXPECT_TRUE(session.turn.capped);
    EXPECT_EQ(session.turn.steps.back().round, limits::kRounds);
}

TEST(Shuffle, KeepsTheTilesAndMakesAMove) {
    const Level level = levelOf(Mode::Swap, {"1 2 3 4", "3 4 1 2", "1 2 3 4"});
    const Session session(level);
    const Board after = session.now().board;
    EXPECT_EQ(session.now().shuffles, 1);
    EXPECT_TRUE(std::is_permutation(after.pieces.begin(), after.pieces.end(), level.board.pieces.begin()));
    EXPECT_TRUE(session.game.highlights().matches.empty());
    EXPECT_FALSE(session.game.legalMoves().empty());
}

TEST(Shuffle, GivesUpOnAHopelessBoard) {
    const Rows rows{"1 2 3", "4 1 2"};
    const Session session(levelOf(Mode::Swap, rows));
    EXPECT_EQ(session.now().loss, Loss::NoMove);
    EXPECT_EQ(session.rows(), rows);
}

}  // namespace
}  // namespace mw::test
