#include <gtest/gtest.h>

#include "core/analysis/verify.h"
#include "core/edit/convert.h"
#include "core/formats/level_json.h"
#include "core/formats/replay_json.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Level fourPairsIn(int seconds) {
    return withTimeLimit(levelOf(Mode::Link, {"1 1 2 2 3 3 4 4"}), seconds);
}

TEST(Clock, TimesAreReadAndWritten) {
    for (const char* text :
         {"3,2-3,3@12500", "3,2@0", "hint", "hint@7", "timeout", "timeout@9000", "extra:5@1", "skill:0@2"})
        EXPECT_EQ(toText(moveOf(text)), text);
    EXPECT_EQ(moveOf("skill:0@2").time, std::nullopt);
    for (const char* text : {"3,2@", "3,2@-1", "3,2@1.5", "3,2@1@2", "@5", "3,2@1000000000", "hint:3,2", "timeout:3,2"})
        EXPECT_EQ(parseMove(text), std::nullopt) << text;
}

TEST(Clock, WithoutItSecondsStillStandForMoves) {
    Level level = levelOf(Mode::Link, {"1 1 2 2 3 3 4 4"});
    level.seconds = 6;
    level = withTimeLimit(level, 7);
    EXPECT_TRUE(requirementsOf(level).empty());
    EXPECT_EQ(Session(level, "0,0-0,1 0,2-0,3").now().loss, Loss::OutOfMoves);
    for (const char* move : {"0,0-0,1@5", "timeout"}) EXPECT_EQ(Game(level, 0).refusal(moveOf(move)), Refusal::NoClock);
}

TEST(Clock, ComesAndGoesWithALinkLevelsTimeLimit) {
    EXPECT_EQ(requirementsOf(fourPairsIn(7)), Mechanics{Mechanic::Clock});
    EXPECT_EQ(withTimeLimit(fourPairsIn(7), 0), fourPairsIn(0));
    EXPECT_NE(fingerprint(fourPairsIn(7)), fingerprint(fourPairsIn(8)));
    const Level swap = withTimeLimit(levelOf(Mode::Swap, {"? ?"}), 60);
    EXPECT_FALSE(swap.rules.clock);
    EXPECT_TRUE(isTimed(withMode(swap, Mode::Link)));
}

TEST(Clock, AVersionOneFileKeepsItsOwnClockKeyInert) {
    const auto loaded = readLevel(
        R"({"version": 1, "mode": "link", "seconds": 9, "rules": {"clock": true}, "board": {"pieces": ["1 1"]}})");
    EXPECT_EQ(moveBudget(loaded->level), 3);
}

TEST(Clock, AMoveComesAfterTheLastAndBeforeTheDeadline) {
    Session session(fourPairsIn(2), "0,0-0,1@500");
    EXPECT_EQ(session.turn.move, moveOf("0,0-0,1@500"));
    EXPECT_EQ(session.game.refusal(moveOf("0,2-0,3@499")), Refusal::TooEarly);
    EXPECT_EQ(session.game.refusal(moveOf("0,2-0,3@2000")), Refusal::TooLate);
    EXPECT_EQ(session.game.refusal(moveOf("timeout@1999")), Refusal::TimeLeft);
    session.play("0,2-0,3@1999");
    session.play("timeout@2040");
    EXPECT_EQ(session.now().loss, Loss::OutOfTime);
    EXPECT_EQ(session.now().clock, (Clock{2'000, 2'000}));
}

TEST(Clock, PairsGainTimeAndQuickOnesScoreMore) {
    Level level = fourPairsIn(5);
    level.rules.pairSeconds = 2;
    level.rules.comboSeconds = 3;
    const Snapshot end = Session(level, "0,0-0,1@4000 0,2-0,3@6999 0,4-0,5@8000 0,6-0,7@10999").now();
    EXPECT_EQ(end.status, Status::Won);
    EXPECT_EQ(end.score, 20 * (1 + 2 + 3 + 4));
    const Session slower(level, "0,0-0,1@1000 0,2-0,3@2000 0,4-0,5@5000");
    EXPECT_EQ(slower.now().score, 20 * (1 + 2 + 1));
    EXPECT_EQ(startingFrom(level, slower.now()).seconds, 6);
}

TEST(Clock, ExtraMovesGiveTheirSecondsFromWhenTheyAreTaken) {
    Level level = fourPairsIn(2);
    level.boosters = {{BoosterType::Extra}, {BoosterType::Hint}};
    const Session session(level, "hint@100 timeout extra:4@30000");
    EXPECT_EQ(session.now().status, Status::Playing);
    EXPECT_EQ(session.now().clock, (Clock{30'000, 42'000}));
    EXPECT_EQ(session.game.refusal(moveOf("hint")), Refusal::NoBooster);
}

TEST(Clock, ATutorialForcesTheMoveAndNotItsTime) {
    Level level = fourPairsIn(2);
    level.script.moves = {moveOf("0,2-0,3")};
    const Game game(level, 0);
    EXPECT_EQ(game.refusal(moveOf("0,0-0,1@5")), Refusal::NotScripted);
    for (const char* move : {"0,3-0,2@5", "timeout"}) EXPECT_EQ(game.refusal(moveOf(move)), std::nullopt);
}

TEST(Clock, AReplayHoldsTheTimesAndIsHeldToThem) {
    const Level level = fourPairsIn(4);
    std::vector<Move> moves;
    moves.reserve(4);
    for (int pair = 0; pair < 4; ++pair)
        moves.push_back(Move::pair({0, 2 * pair}, {0, 2 * pair + 1}).at(900 * (pair + 1)));
    const std::string text = writeReplay(recordReplay(level, 0, moves));
    EXPECT_NE(text.find(R"("requires": ["clock"])"), std::string::npos);
    Replay replay = readReplay(text)->replay;
    Verifier verifier(level);
    const Verdict verdict = verifier.verify(replay);
    EXPECT_EQ(std::tuple(verdict.kind, verdict.status, verdict.time),
              std::tuple(Verdict::Kind::Valid, Status::Won, std::optional(3'600)));
    replay.moves.back().time = 4'000;
    EXPECT_EQ(verifier.verify(replay).message, "move 4, 0,6-0,7@4000, is illegal: the time had run out");
}

}  // namespace
}  // namespace mw::test
