#include <gtest/gtest.h>

#include "core/base/random.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

TEST(Flow, TilesFallThroughHolesAndStopAtWalls) {
    Level level = stillLevelOf(Mode::Blast, {"2 3", "# 4", "1 1"});
    level.board.walls = {{{0, 1}, Direction::Down}};
    EXPECT_EQ(Session(level, "2,0").rows(), (Rows{". 3", "# .", "2 4"}));
}

TEST(Flow, GravityPointsFourWays) {
    Level level = stillLevelOf(Mode::Blast, {". . .", ". 1 .", ". . ."});
    const auto restingWith = [&](Direction gravity) {
        level.rules.gravity = gravity;
        return Session(level).rows();
    };
    EXPECT_EQ(restingWith(Direction::Down).at(2), ". 1 .");
    EXPECT_EQ(restingWith(Direction::Up).at(0), ". 1 .");
    EXPECT_EQ(restingWith(Direction::Left).at(1), "1 . .");
    EXPECT_EQ(restingWith(Direction::Right).at(1), ". . 1");
}

TEST(Flow, ATileSlidesUnderAnObstacleFromTheLeftFirst) {
    Level level = stillLevelOf(Mode::Blast, {"2 block 3", "4 . 5"});
    level.rules.slide = true;
    EXPECT_EQ(Session(level).rows(), (Rows{". block 3", "4 2 5"}));
}

TEST(Flow, APortalCarriesPiecesToItsOtherEnd) {
    Level level = stillLevelOf(Mode::Blast, {"2 # 1", "3 # 1"});
    level.board.portals = {{Cell{1, 0}, Cell{0, 2}}};
    const Session session(level, "0,2");
    EXPECT_EQ(session.rows(), (Rows{". # 2", ". # 3"}));
    for (const Motion& motion : session.step(StepKind::Fall).motions)
        EXPECT_EQ(
            std::count_if(motion.path.begin(), motion.path.end(), [](const Motion::Stop& stop) { return stop.portal; }),
            1);
}

TEST(Flow, APortalThatLoopsDoesNothing) {
    Level level = stillLevelOf(Mode::Blast, {"2", ".", "."});
    level.board.portals = {{Cell{2, 0}, Cell{0, 0}}};
    EXPECT_EQ(Session(level).rows(), (Rows{".", ".", "2"}));
}

TEST(Flow, ASpawnerFollowsItsWeights) {
    Level level = stillLevelOf(Mode::Blast, Rows(30, "."));
    level.board.spawners = {
        {{0, 0}, {{Token::tile(7), 3}, {findElement(level, "vase")->token(), 1}, {Token::tile(8), 0}}}};
    int sevens = 0;
    int vases = 0;
    for (level.seed = 0; level.seed < 100; ++level.seed)
        for (const std::string& row : Session(level).rows()) {
            sevens += row == "7" ? 1 : 0;
            vases += row == "vase" ? 1 : 0;
        }
    EXPECT_EQ(sevens + vases, 3'000);
    EXPECT_NEAR(vases, 750, 90);
}

TEST(Script, RefillsComeFirstInTheirLane) {
    Level level = levelOf(Mode::Blast, {"1 2", "1 2"});
    level.script.refills = {{0, {Token::tile(7), Token::tile(8)}}};
    EXPECT_EQ(Session(level, "0,0").rows(), (Rows{"8 2", "7 2"}));
}

TEST(Script, ForcedMovesAreTheOnlyOnesUntilTheyRunOut) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 2 3 3"});
    level.script.moves = {moveOf("0,2")};
    Session session(level);
    EXPECT_EQ(session.game.legalMoves(), level.script.moves);
    EXPECT_EQ(session.game.refusal(moveOf("0,0")), Refusal::NotScripted);
    session.play("0,3");
    EXPECT_EQ(session.game.legalMoves().size(), 2U);
}

// The manual works through these figures.
TEST(Generator, GivesTheManualsExample) {
    Random refills(7, Stream::Refill);
    EXPECT_EQ(Random(7).at(1), 0x044c3cd7f43c661cU);
    EXPECT_EQ(refills.at(0), 0x8254fd5b2111dce4U);
    const Session session(levelFrom("tests/data/levels/worked-example.json"), "0,1-1,1");
    EXPECT_EQ(session.rows(), (Rows{"3 2 3 4", "4 4 3 4", "3 2 5 2", "2 4 2 3"}));
    EXPECT_EQ(session.now().score, 90);
}

}  // namespace
}  // namespace mw::test
