#include <gtest/gtest.h>

#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

TEST(Conveyors, CarryPiecesAndCoversButNoFloors) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 3 4"});
    draw(level, {". . ice . ."}, Layer::Floor);
    draw(level, {". . chain . ."}, Layer::Cover);
    level.board.conveyors = {{{{0, 2}, {0, 3}, {0, 4}}}};
    const Session session(level, "0,0");
    EXPECT_EQ(session.rows(), Rows{". . 4 2 3"});
    EXPECT_EQ(session.rows(Layer::Cover), Rows{". . . chain ."});
    EXPECT_EQ(session.rows(Layer::Floor), Rows{". . ice . ."});
}

TEST(Conveyors, ClearTheMatchesThatTheyMake) {
    Level level = stillLevelOf(Mode::Swap, {"1 1 4 1 2 2 3 2"});
    level.board.conveyors = {{{{0, 6}, {0, 7}}}};
    const Session session(level, "0,2-0,3");
    EXPECT_EQ(session.rowsAfter(StepKind::Convey), Rows{". . . 4 2 2 2 3"});
    EXPECT_EQ(session.rows(), Rows{". . . 4 . . . 3"});
}

TEST(Conveyors, StandStillUnderALargePiece) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 block:width=2 +"});
    level.board.conveyors = {{{{0, 2}, {0, 3}}}};
    EXPECT_EQ(Session(level, "0,0").rows(), Rows{". . 2 block:width=2 +"});
}

TEST(CellGravity, TakesPiecesRoundABend) {
    Level level = stillLevelOf(Mode::Blast, {"2 # #", "3 1 1"});
    level.board.gravity = {{{1, 0}, Direction::Right}, {{1, 1}, Direction::Right}};
    EXPECT_EQ(Session(level, "1,1").rows(), (Rows{". # #", ". 2 3"}));
}

/// The acorns on the board after each of four taps on a cell that a spawner fills.
std::vector<int> acornsUnder(const Quota& quota, int otherWeight = 0) {
    Level level = stillLevelOf(Mode::Blast, {"2 3 4 5 acorn"}, {{.name = "acorn", .hits = 0, .falls = true}});
    level.rules.minGroup = 1;
    level.colors = 1;
    level.quotas = {quota};
    for (int column = 0; column < 4; ++column) {
        level.board.spawners.push_back({{0, column}, {{level.elements[0].token()}}});
        if (otherWeight > 0) level.board.spawners.back().choices.push_back({Token::tile(1), otherWeight});
    }
    Session session(level);
    std::vector<int> counts;
    for (const char* tap : {"0,0", "0,1", "0,2", "0,3"}) {
        session.play(tap);
        const Grid<Token> pieces = session.now().board.pieces;
        counts.push_back(static_cast<int>(std::count(pieces.begin(), pieces.end(), level.elements[0].token())));
    }
    return counts;
}

TEST(Quotas, BoundWhatSpawnersBring) {
    EXPECT_EQ(acornsUnder({.piece = "acorn"}), (std::vector{2, 3, 4, 5}));
    EXPECT_EQ(acornsUnder({.piece = "acorn", .most = 2}), (std::vector{2, 2, 2, 2}));
    EXPECT_EQ(acornsUnder({.piece = "acorn", .total = 3}), (std::vector{2, 3, 3, 3}));
    EXPECT_EQ(acornsUnder({.piece = "acorn", .every = 2}), (std::vector{2, 2, 3, 3}));
}

TEST(Quotas, TheLeastBeatsWeightsAndWaitingButNotTheTotal) {
    EXPECT_EQ(acornsUnder({.piece = "acorn", .least = 3, .every = 9}, limits::kWeight), (std::vector{2, 3, 3, 3}));
    EXPECT_EQ(acornsUnder({.piece = "acorn", .least = 3, .total = 2}), (std::vector{2, 2, 2, 2}));
}

TEST(BombTwice, TheBombFallsBeforeItsSecondBlast) {
    Level level = stillLevelOf(Mode::Blast, {"bomb", "1", "2", "3", "4"});
    level.goals = {{GoalType::Collect, "bomb", 5}};
    EXPECT_EQ(Session(level, "0,0").rows(), (Rows{".", ".", "2", "3", "4"}));
    level.rules.bombTwice = true;
    const Session session(level, "0,0");
    EXPECT_EQ(session.rowsAfter(StepKind::Fall), (Rows{".", "bomb", "2", "3", "4"}));
    EXPECT_EQ(session.rows(), (Rows{".", ".", ".", "3", "4"}));
    EXPECT_EQ(session.now().goals[0].remaining, 4);
}

TEST(BombTwice, ACagedBombWaitsAndStartsNoRounds) {
    const Element cage{.name = "cage", .layer = Layer::Cover, .hits = 0, .pins = true};
    const Element trap{.name = "trap",
                       .layer = Layer::Floor,
                       .hitByClearOn = true,
                       .behaviors = {{.deed = Deed::Become, .piece = "cage"}}};
    Level level = stillLevelOf(Mode::Blast, {"bomb 1 2 2"}, {cage, trap});
    draw(level, {"trap . . ."}, Layer::Floor);
    level.rules.bombTwice = true;
    const Session session(level, "0,0");
    EXPECT_EQ(session.rows(), Rows{"bomb . 2 2"});
    EXPECT_FALSE(session.turn.capped);
}

}  // namespace
}  // namespace mw::test
