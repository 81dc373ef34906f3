#include <gtest/gtest.h>

#include "core/analysis/verify.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Level withEachBooster(Level level) {
    for (const BoosterType type : kBoosterTypes) level.boosters.push_back({type});
    return level;
}

Level boostedLevel() {
    return withEachBooster(stillLevelOf(Mode::Swap, {"1 1 2 1 4", "3 4 stone 5 3", "2 5 3 4 5"}));
}

TEST(Boosters, HitAsASpecialWould) {
    EXPECT_EQ(Session(boostedLevel(), "hammer:1,2").rows(), (Rows{"1 1 . 1 4", "3 4 2 5 3", "2 5 3 4 5"}));
    EXPECT_EQ(Session(boostedLevel(), "row:1,0").rows(), (Rows{". . . . .", "1 1 2 1 4", "2 5 3 4 5"}));
    EXPECT_EQ(Session(boostedLevel(), "column:0,2").rows(), (Rows{"1 1 . 1 4", "3 4 . 5 3", "2 5 . 4 5"}));
}

TEST(Boosters, ASwitchNeedsNoMatchButClearsOne) {
    EXPECT_EQ(Session(boostedLevel(), "switch:2,0-2,1").rows().back(), "5 2 3 4 5");
    EXPECT_EQ(Session(boostedLevel(), "switch:0,2-0,3").rows().front(), ". . . 2 4");
    EXPECT_EQ(Session(boostedLevel()).game.refusal(moveOf("switch:1,1-1,2")), Refusal::Immovable);
}

TEST(Boosters, AShuffleKeepsTheTilesEvenWhereTheRulesNeverShuffle) {
    Session session(boostedLevel());
    const Grid<Token> before = session.now().board.pieces;
    session.play("shuffle");
    const Grid<Token> after = session.now().board.pieces;
    EXPECT_NE(after, before);
    EXPECT_TRUE(std::is_permutation(after.begin(), after.end(), before.begin()));
    EXPECT_EQ(session.now().status, Status::Playing);
}

TEST(Boosters, CostNoMoveStartNoEndOfTurnAndRunOut) {
    Level level = withEachBooster(stillLevelOf(Mode::Blast, {"1 2 2 3 4 block:timer=2"}));
    level.board.conveyors = {{{{0, 3}, {0, 4}}}};
    const Session session(level, "hammer:0,0");
    EXPECT_EQ(session.rows(), Rows{". 2 2 3 4 block:timer=2"});
    EXPECT_EQ(session.now().movesPlayed, 0);
    EXPECT_EQ(session.game.refusal(moveOf("hammer:0,1")), Refusal::NoBooster);
}

TEST(Boosters, ExtraMovesAreForAGameThatRanOut) {
    Level level = withEachBooster(stillLevelOf(Mode::Blast, {"1 1 2 2 3 3 4 4"}));
    level.moves = 1;
    Session session(level);
    EXPECT_EQ(session.game.refusal(moveOf("extra:2")), Refusal::MovesLeft);
    session.play("0,0");
    EXPECT_EQ(session.game.refusal(moveOf("extra:6")), Refusal::NoBooster);
    for (const char* move : {"extra:2", "0,2"}) {
        session.play(move);
        EXPECT_EQ(session.now().status, Status::Playing);
    }
    session.play("0,4");
    EXPECT_EQ(session.now().loss, Loss::OutOfMoves);
}

TEST(Boosters, AReplayHoldsThemAndItsStartingSpecials) {
    const Level level = withEachBooster(blankLevel(Mode::Swap, 5, 5));
    Level started = level;
    started.start.assign(10, Special::Bomb);
    const std::vector moves{moveOf("row:2,0"), moveOf("hammer:0,0"), moveOf("shuffle")};
    const Replay honest = recordReplay(started, 4, moves);
    ASSERT_EQ(honest.moves, moves);
    Verifier verifier(level);
    EXPECT_EQ(verifier.verify(honest).message, "");
    EXPECT_EQ(verifier.verify(recordReplay(level, 4, moves)).message, "");

    Replay modest = honest;
    modest.start.clear();
    EXPECT_EQ(verifier.verify(modest).kind, Verdict::Kind::FalseClaim);
    Replay greedy = honest;
    greedy.moves.push_back(moveOf("hammer:1,1"));
    EXPECT_EQ(verifier.verify(greedy).kind, Verdict::Kind::IllegalMove);
}

TEST(SeedPools, AReplayMustBeOfOneOfTheirSeeds) {
    Level level = blankLevel(Mode::Swap, 5, 5);
    level.deal = Dealing::Pool;
    level.seeds = {11, 12};
    EXPECT_EQ(Verifier(level).verify(recordReplay(level, 12, {})).message, "");
    EXPECT_EQ(Verifier(level).verify(recordReplay(level, 13, {})).kind, Verdict::Kind::FalseClaim);
}

}  // namespace
}  // namespace mw::test
