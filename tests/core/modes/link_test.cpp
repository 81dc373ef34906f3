#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/formats/level_json.h"
#include "core/modes/link/clearance.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

bool isCleared(Level level, const Board& board, const std::vector<Move>& moves) {
    level.board = board;
    level.moves = level.seconds = 0;
    level.goals.clear();
    Game game(level, level.seed);
    return std::all_of(moves.begin(), moves.end(), [&](const Move& move) { return !game.play(move); }) &&
           game.status() == Status::Won;
}

std::map<int, int> kindCounts(const Board& board) {
    std::map<int, int> counts;
    for (const Token& token : board.pieces)
        if (token.isTile()) ++counts[token.color];
    return counts;
}

Rows shifted(Shift shift, const Rows& rows, const std::string& move) {
    Level level = levelOf(Mode::Link, rows);
    level.rules.shift = shift;
    return Session(level, move).rows();
}

TEST(LinkShifts, GoSixWays) {
    const Rows rows{"2 3 4 5", "6 1 1 7", "8 9 2 3"};
    EXPECT_EQ(shifted(Shift::None, rows, "1,1-1,2"), (Rows{"2 3 4 5", "6 . . 7", "8 9 2 3"}));
    EXPECT_EQ(shifted(Shift::Down, rows, "1,1-1,2"), (Rows{"2 . . 5", "6 3 4 7", "8 9 2 3"}));
    EXPECT_EQ(shifted(Shift::Up, rows, "1,1-1,2"), (Rows{"2 3 4 5", "6 9 2 7", "8 . . 3"}));
    EXPECT_EQ(shifted(Shift::Left, rows, "1,1-1,2").at(1), "6 7 . .");
    EXPECT_EQ(shifted(Shift::Right, rows, "1,1-1,2").at(1), ". . 6 7");
    EXPECT_EQ(shifted(Shift::Center, rows, "1,1-1,2").at(1), ". 6 7 .");
    EXPECT_EQ(shifted(Shift::Outward, {"1 2 3 1"}, "0,0-0,3"), Rows{"2 . . 3"});
}

TEST(LinkRules, SayWhyTwoTilesDoNotLink) {
    const Session session(levelOf(Mode::Link, {"1 2 2 3", "4 5 6 4", "3 6 5 1"}));
    EXPECT_EQ(session.game.refusal(moveOf("0,0-0,1")), Refusal::DifferentKinds);
    EXPECT_EQ(session.game.refusal(moveOf("0,0-0,0")), Refusal::SameCell);
    EXPECT_EQ(session.game.refusal(moveOf("0,0-2,3")), Refusal::TooManyBends);
    EXPECT_EQ(session.game.refusal(moveOf("1,1-2,2")), Refusal::Enclosed);
}

TEST(LinkRules, APairWithAChainedTileBreaksTheChainAndStays) {
    Level level = levelOf(Mode::Link, {"1 1"});
    draw(level, {". chain"}, Layer::Cover);
    EXPECT_EQ(Session(level, "0,0-0,1").rows(), Rows{"1 1"});
    EXPECT_EQ(Session(level, "0,0-0,1 0,0-0,1").now().status, Status::Won);
}

TEST(LinkShuffles, LeaveASolvableBoardAndAreLimited) {
    Level level = levelOf(Mode::Link, {"1 2", "2 1"});
    EXPECT_EQ(Session(level).now().loss, Loss::NoMove);
    level.rules.shuffle = true;
    level.rules.shuffles = 0;
    EXPECT_EQ(Session(level).now().loss, Loss::NoMove);

    Random random(11);
    int shuffles = 0;
    for (int trial = 0; trial < 300; ++trial) {
        level = blankLevel(Mode::Link, 6, 6);
        level.colors = 9;
        level.rules = {.specials = false, .outsidePaths = false, .shift = static_cast<Shift>(trial % 7), .shuffles = 1};
        for (Game game(level, trial); game.status() == Status::Playing;) {
            const std::vector<Move> moves = game.legalMoves();
            Turn turn;
            game.play(moves[random.below(static_cast<int>(moves.size()))], &turn);
            ASSERT_LE(game.snapshot().shuffles, 1);
            if (turn.steps.back().kind != StepKind::Shuffle) continue;
            ++shuffles;
            Level rest = level;
            rest.board = snapshotAfter(turn, turn.steps.size()).board;
            ASSERT_EQ(kindCounts(rest.board), kindCounts(snapshotAfter(turn, turn.steps.size() - 1).board));
            ASSERT_EQ(findClearance(rest, 0, {}).proof, Deal::Proof::Solved);
        }
    }
    EXPECT_GT(shuffles, 20);
}

TEST(LinkDeals, ReplayToAnEmptyBoardWithEvenCounts) {
    Random random(12);
    for (int trial = 0; trial < 2'000; ++trial) {
        const int longest = trial % 50 == 0 ? limits::kSide : 10;
        const int width = 2 + random.below(longest - 1);
        Level level = blankLevel(Mode::Link, width, 2 + random.below(longest - 1));
        level.colors = 1 + random.below(limits::kLinkKinds);
        level.seed = trial;
        level.rules.shift = static_cast<Shift>(trial % 7);
        level.rules.outsidePaths = trial % 3 != 0;
        level.rules.difficulty = random.below(101);
        const int holes = random.below(40);
        for (Token& token : level.board.pieces)
            if (random.below(100) < holes) token = trial % 2 == 0 ? Token::hole() : Token{};
        auto& pieces = level.board.pieces;
        if (std::count(pieces.begin(), pieces.end(), Token::random()) % 2 != 0)
            *std::find(pieces.begin(), pieces.end(), Token::random()) = Token::hole();

        const Deal dealt = deal(level, level.seed);
        ASSERT_EQ(dealt.proof, Deal::Proof::Solved) << writeLevel(level);
        ASSERT_TRUE(isCleared(level, dealt.board, dealt.solution)) << writeLevel(level);
        std::map<int, int> counts = kindCounts(dealt.board);
        std::set<int> sizes;
        for (int kind = 1; kind <= level.colors; ++kind) sizes.insert(counts[kind]);
        ASSERT_LE(*sizes.rbegin() - *sizes.begin(), 2) << writeLevel(level);
    }
}

TEST(LinkDeals, KeepWhatIsPaintedAndClaimOnlyWhatIsTrue) {
    Random random(13);
    int solved = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const Level level = trial % 2 == 0 ? ordinaryLevel(Mode::Link, random) : wildLevel(Mode::Link, random);
        const Deal dealt = deal(level, level.seed);
        for (const Cell cell : level.board.pieces.cells())
            ASSERT_TRUE(level.board.pieces[cell].isRandom() ? dealt.board.pieces[cell].isTile()
                                                            : dealt.board.pieces[cell] == level.board.pieces[cell]);
        ASSERT_EQ(Game(level, level.seed).start().board, dealt.board);
        if (dealt.proof != Deal::Proof::Solved) continue;
        ++solved;
        ASSERT_TRUE(isCleared(level, dealt.board, dealt.solution)) << writeLevel(level);
    }
    EXPECT_GT(solved, 60);
}

TEST(LinkDeals, SayWhenThePaintedCellsLeaveNoSolution) {
    const auto proofFor = [](const Rows& rows) {
        Level level = levelOf(Mode::Link, rows);
        level.rules.outsidePaths = false;
        return deal(level, 1).proof;
    };
    EXPECT_EQ(proofFor({"? ? ?"}), Deal::Proof::Unsolvable);
    EXPECT_EQ(proofFor({"? block ? ? ?"}), Deal::Proof::Unsolvable);
    EXPECT_EQ(proofFor({"1 2 1 2 ? ?"}), Deal::Proof::Unsolvable);
    EXPECT_EQ(proofFor({"? 1 2 ? 1 1"}), Deal::Proof::Solved);
}

bool canBeCleared(const Game& game, const Level& level, std::set<Rows>& seen) {
    if (game.status() != Status::Playing || !seen.insert(rowsOf(game.snapshot().board, level)).second)
        return game.status() == Status::Won;
    for (const Move& move : game.legalMoves()) {
        Game next = game;
        next.play(move);
        if (canBeCleared(next, level, seen)) return true;
    }
    return false;
}

TEST(LinkSolver, AgreesWithTryingEveryGame) {
    Random random(14);
    std::map<Deal::Proof, int> verdicts;
    for (int trial = 0; trial < 300; ++trial) {
        Level level = blankLevel(Mode::Link, 5, 4);
        level.rules.shift = static_cast<Shift>(trial % 2 == 0 ? 0 : trial % 7);
        level.rules.outsidePaths = trial % 3 != 0;
        std::vector<Token> tokens{findElement(level, "crate")->token(), findElement(level, "block")->token()};
        for (int pair = 0; pair < 9; ++pair) tokens.insert(tokens.end(), 2, Token::tile(1 + pair % 6));
        random.shuffle(tokens);
        std::copy(tokens.begin(), tokens.end(), level.board.pieces.begin());
        std::set<Rows> seen;
        const Clearance found = findClearance(level, 0, {});
        const bool solvable = canBeCleared(Game(level, 0), level, seen);
        ASSERT_EQ(found.proof, solvable ? Deal::Proof::Solved : Deal::Proof::Unsolvable) << writeLevel(level);
        ASSERT_TRUE(solvable ? isCleared(level, level.board, found.solution) : !found.leftover.empty())
            << writeLevel(level);
        ++verdicts[found.proof];
    }
    EXPECT_GT(std::min(verdicts[Deal::Proof::Solved], verdicts[Deal::Proof::Unsolvable]), 15);
}

TEST(LinkSolver, MarksLeftoversWhereTheyWerePainted) {
    Level level = levelOf(Mode::Link, {"1 2", "2 1", "3 3"});
    const std::vector<Cell> crossed{{0, 0}, {0, 1}, {1, 0}, {1, 1}};
    EXPECT_EQ(findClearance(level, 0, {}).leftover, crossed);
    level.rules.shift = Shift::Down;
    EXPECT_EQ(findClearance(level, 0, {}).leftover, crossed);
}

TEST(LinkSolver, AnswersUnknownWhenItsBudgetRunsOut) {
    Level level = blankLevel(Mode::Link, 8, 8);
    level.board = deal(level, 1).board;
    EXPECT_EQ(findClearance(level, 0, {5}).proof, Deal::Proof::Unknown);
}

}  // namespace
}  // namespace mw::test
