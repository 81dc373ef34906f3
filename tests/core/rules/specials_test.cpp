#include <gtest/gtest.h>

#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

/// The board after a move's first clear, before anything falls.
Rows afterSwap(const Rows& rows, const std::string& move, bool flyers = false) {
    Level level = stillLevelOf(Mode::Swap, rows);
    level.rules.flyers = flyers;
    return Session(level, move).rowsAfter(StepKind::Clear);
}

Rows afterTap(const Rows& rows, const std::string& move) {
    return Session(stillLevelOf(Mode::Blast, rows), move).rowsAfter(StepKind::Clear);
}

/// Five rows that have no match, with two pieces side by side in the middle.
Rows around(const std::string& left, const std::string& right) {
    return {"1 2 3 4 5 1 2", "3 4 5 1 2 3 4", "5 1 " + left + ' ' + right + " 4 5 1", "2 3 4 5 1 2 3", "4 5 1 2 3 4 5"};
}

TEST(Specials, FourInALineLeaveALineAcrossItOnTheMovedCell) {
    EXPECT_EQ(afterSwap({"2 1 3 4", "1 2 1 1"}, "0,1-1,1"), (Rows{"2 2 3 4", ". 1+column . ."}));
    EXPECT_EQ(afterSwap({"1 2", "1 3", "2 1", "1 4"}, "2,1-2,0"), (Rows{". 2", ". 3", "1+row 2", ". 4"}));
}

TEST(Specials, AnLATAndACrossLeaveABomb) {
    EXPECT_EQ(afterSwap({"2 1 3 4", "3 1 4 2", "1 2 1 1"}, "2,0-2,1"), (Rows{"2 . 3 4", "3 . 4 2", "2 1+bomb . ."}));
    EXPECT_EQ(afterSwap({"2 1 3", "3 1 4", "1 2 1", "4 1 2"}, "3,1-2,1"),
              (Rows{"2 . 3", "3 . 4", ". 1+bomb .", "4 2 2"}));
    EXPECT_EQ(Session(stillLevelOf(Mode::Swap, {"2 1 3", "1 1 1", "4 1 2"})).rowsAfter(StepKind::Clear),
              (Rows{"2 . 3", ". 1+bomb .", "4 . 2"}));
}

TEST(Specials, FiveInALineLeaveARainbow) {
    EXPECT_EQ(afterSwap({"2 3 1 3 4", "1 1 2 1 1"}, "0,2-1,2"), (Rows{"2 3 2 3 4", ". . rainbow . ."}));
}

TEST(Specials, TheCellOfANewSpecialCountsAsCleared) {
    Level level = stillLevelOf(Mode::Swap, {"2 1 3 4", "1 2 1 1"});
    draw(level, {". . . .", ". ice . ."}, Layer::Floor);
    level.goals = {{GoalType::Collect, "1", 4}, {GoalType::Clear, "ice"}};
    EXPECT_EQ(Session(level, "0,1-1,1").now().status, Status::Won);
}

TEST(Specials, ALineHitsPastObstaclesAndSetsOffABomb) {
    EXPECT_EQ(afterSwap({"3 1 2 4 5 3 4 2", "1 2 1+row 3 block stone 2+bomb 5", "2 4 3 4 5 3 4 2"}, "0,1-1,1"),
              (Rows{"3 2 2 4 5 . . .", ". . . . block . . .", "2 4 3 4 5 . . ."}));
}

TEST(Specials, ARainbowThatIsHitTakesTheCommonestColour) {
    EXPECT_EQ(afterSwap({"2 1 3 4 4", "1 2 1+row 4 rainbow", "4 3 4 2 3"}, "0,1-1,1"),
              (Rows{"2 2 3 . .", ". . . . .", ". 3 . 2 3"}));
}

TEST(Specials, ThresholdsAndSizesAreSettings) {
    Level level = stillLevelOf(Mode::Swap, {"2 1 3 4", "1 2 1 1"});
    level.rules.lineAt = 0;
    EXPECT_EQ(Session(level, "0,1-1,1").rowsAfter(StepKind::Clear).at(1), ". . . .");
    level.rules.rainbowAt = 4;
    EXPECT_EQ(Session(level, "0,1-1,1").rowsAfter(StepKind::Clear).at(1), ". rainbow . .");
}

TEST(Combinations, TwoLinesClearACross) {
    EXPECT_EQ(afterSwap(around("2+row", "3+row"), "2,2-2,3"),
              (Rows{"1 2 3 . 5 1 2", "3 4 5 . 2 3 4", ". . . . . . .", "2 3 4 . 1 2 3", "4 5 1 . 3 4 5"}));
}

TEST(Combinations, ALineAndABombClearThreeRowsAndColumns) {
    EXPECT_EQ(afterSwap(around("2+column", "3+bomb"), "2,2-2,3"),
              (Rows{"1 2 . . . 1 2", ". . . . . . .", ". . . . . . .", ". . . . . . .", "4 5 . . . 4 5"}));
}

TEST(Combinations, TwoBombsClearALargerSquare) {
    EXPECT_EQ(afterSwap(around("2+bomb", "3+bomb"), "2,2-2,3"),
              (Rows{"1 . . . . . 2", "3 . . . . . 4", "5 . . . . . 1", "2 . . . . . 3", "4 . . . . . 5"}));
}

TEST(Combinations, ARainbowAndATileClearThatColour) {
    EXPECT_EQ(afterSwap(around("rainbow", "3"), "2,2-2,3"),
              (Rows{"1 2 . 4 5 1 2", ". 4 5 1 2 . 4", "5 1 . . 4 5 1", "2 . 4 5 1 2 .", "4 5 1 2 . 4 5"}));
}

TEST(Combinations, ARainbowTurnsAColourIntoItsPartner) {
    EXPECT_EQ(afterSwap({"rainbow 6+bomb 1 2 3 4 5", "1 2 3 4 5 1 2", "3 4 5 1 2 6 4", "5 1 2 3 4 5 1"}, "0,0-0,1"),
              (Rows{". . 1 2 3 4 5", ". . 3 4 . . .", "3 4 5 1 . . .", "5 1 2 3 . . ."}));
}

TEST(Combinations, TwoRainbowsClearTheBoard) {
    EXPECT_EQ(afterSwap({"rainbow rainbow 1 crate:2", "1 2 block 4"}, "0,0-0,1"), (Rows{". . . crate", ". . block ."}));
}

TEST(Flyers, ASquareLeavesOneOnlyUnderItsRule) {
    const Rows rows{"1 1 3", "1 2 1"};
    EXPECT_EQ(afterSwap(rows, "1,2-1,1", true), (Rows{". . 3", ". 1+flyer 2"}));
    EXPECT_EQ(Session(stillLevelOf(Mode::Swap, rows)).game.refusal(moveOf("1,2-1,1")), Refusal::NoMatch);
}

TEST(Flyers, SeekAGoal) {
    Level level = stillLevelOf(Mode::Swap, {"2 1 3 4 stone 5", "1 2 1+flyer 3 4 crate"});
    level.goals = {{GoalType::Clear, "stone"}};
    EXPECT_EQ(Session(level, "0,1-1,1").rowsAfter(StepKind::Clear), (Rows{"2 2 3 4 . 5", ". . . 3 4 crate"}));
}

TEST(Flyers, CarryAPartnerToTheirTarget) {
    Level level = stillLevelOf(Mode::Swap, {"1+flyer 2+column 3 4 stone", "3 4 5 1 2"});
    level.goals = {{GoalType::Clear, "stone"}};
    EXPECT_EQ(Session(level, "0,0-0,1").rowsAfter(StepKind::Clear), (Rows{". . 3 4 .", "3 4 5 1 ."}));
}

TEST(Flyers, TwoMakeThree) {
    Level level = stillLevelOf(Mode::Swap, {"1+flyer 2+flyer 3 stone stone stone"});
    level.goals = {{GoalType::Clear, "stone"}};
    EXPECT_EQ(Session(level, "0,0-0,1").rows(), Rows{". . 3 . . ."});
}

TEST(BlastSpecials, GroupsOfFiveSevenAndNineLeaveThemOnTheTappedCell) {
    EXPECT_EQ(afterTap({"1 1 1 1 2"}, "0,1"), Rows{". . . . 2"});
    EXPECT_EQ(afterTap({"1 1 1 1 1"}, "0,1"), Rows{". row . . ."});
    EXPECT_EQ(afterTap({"1 1", "1 1", "1 2"}, "0,1"), (Rows{". column", ". .", ". 2"}));
    EXPECT_EQ(afterTap({"1 1 1 1 1 1 1"}, "0,6"), Rows{". . . . . . bomb"});
    EXPECT_EQ(afterTap({"1 1 1", "1 1 1", "1 1 1"}, "1,1"), (Rows{". . .", ". rainbow .", ". . ."}));
    EXPECT_EQ(analyze(stillLevelOf(Mode::Blast, {"1 1 1 1 1 1 1"})).highlights.groups.at(0).leaves, Special::Bomb);
}

TEST(BlastSpecials, ATapFiresOneAndNeighboursCombine) {
    EXPECT_EQ(afterTap({"1 2 3", "row 4 5", "2 3 1"}, "1,0"), (Rows{"1 2 3", ". . .", "2 3 1"}));
    EXPECT_EQ(afterTap({"1 2 3", "row row 5", "2 3 1"}, "1,1"), (Rows{"1 . 3", ". . .", "2 . 1"}));
    EXPECT_EQ(afterTap({"1 2 1", "rainbow 1 5"}, "1,0"), (Rows{". 2 .", ". . 5"}));
}

TEST(BlastSpecials, ChainReactionsClearLargeGroupsAfterAFall) {
    Level level = stillLevelOf(Mode::Blast, {"2 3 4", "1 1 5", "2 2 4"});
    EXPECT_EQ(Session(level, "1,0").rows(), (Rows{". . 4", "2 3 5", "2 2 4"}));
    level.rules.chainGroup = 3;
    const Session chained(level, "1,0");
    EXPECT_EQ(chained.rows(), (Rows{". . 4", ". . 5", ". 3 4"}));
    EXPECT_EQ(chained.now().score, 20 + 2 * 30);
}

}  // namespace
}  // namespace mw::test
