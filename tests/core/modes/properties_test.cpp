#include <gtest/gtest.h>

#include <set>

#include "core/formats/level_json.h"
#include "core/model/token_text.h"
#include "core/modes/check_state.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

constexpr std::array kEveryMode{Mode::Swap, Mode::Blast, Mode::Battle, Mode::Link};

/// Applies a step as a game that knows no rule would, checking that nothing appears from nowhere or is overwritten.
void rebuild(Board& board, const Step& step) {
    for (const Change& change : step.changes) {
        ASSERT_EQ(board.layer(change.layer)[change.cell], *change.before);
        board.layer(change.layer)[change.cell] = *change.after;
    }
    for (const Motion& motion : step.motions) {
        ASSERT_GE(motion.path.size(), 2U);
        for (std::size_t stop = 1; stop < motion.path.size(); ++stop)
            ASSERT_LT(motion.path[stop - 1].tick, motion.path[stop].tick);
        ASSERT_FALSE(motion.piece->isEmpty());
        ASSERT_TRUE(!motion.spawned || step.kind == StepKind::Refill);
        if (!motion.spawned) {
            ASSERT_EQ(std::exchange(board.pieces[motion.path.front().cell], {}), *motion.piece);
        }
    }
    for (const Motion& motion : step.motions)
        ASSERT_TRUE(std::exchange(board.pieces[motion.path.back().cell], *motion.piece).isEmpty());
}

void expectStepsRebuild(Snapshot before, const Turn& turn, const Snapshot& after, const Level& level) {
    ASSERT_EQ(turn.before, before);
    Snapshot rebuilt = turn.before;
    int rounds = 0;
    for (const Step& step : turn.steps) {
        SCOPED_TRACE(nameOf(step.kind));
        ASSERT_NO_FATAL_FAILURE(rebuild(before.board, step));
        for (const Change& change : step.adjustments) {
            ASSERT_TRUE(step.kind == StepKind::Convey && change.layer == Layer::Cover);
            ASSERT_EQ(std::exchange(before.board.cover[change.cell], *change.after), *change.before);
        }
        applyStep(step, rebuilt);
        ASSERT_EQ(rowsOf(before.board, level), rowsOf(rebuilt.board, level));
        before.score += step.score;
        rounds += step.kind == StepKind::Clear ? 1 : 0;
    }
    ASSERT_LE(rounds, limits::kRounds);
    ASSERT_EQ(before.board, after.board);
    ASSERT_EQ(before.score, after.score);
    ASSERT_EQ(rebuilt, after);
}

/// Calm enough that recording every step of it is quick.
Level recordableLevel(Mode mode, Random& random) {
    Level level = wildLevel(mode, random);
    while (level.board.width() * level.board.height() > 150) level = wildLevel(mode, random);
    level.colors = std::max(level.colors, 4);
    return level;
}

TEST(Properties, StepsRebuildTheBoardAndRecordingChangesNothing) {
    for (const Mode mode : kEveryMode) {
        Random random(5);
        int turns = 0;
        for (int trial = 0; trial < 120; ++trial) {
            const Level level = recordableLevel(mode, random);
            SCOPED_TRACE(writeLevel(level));
            Turn turn;
            Game recorded(level, level.seed, &turn);
            Game unrecorded(level, level.seed);
            Snapshot before = recorded.start();
            for (int played = 0; played < 8; ++played, ++turns) {
                const Snapshot after = recorded.snapshot();
                ASSERT_EQ(after, unrecorded.snapshot());
                ASSERT_NO_FATAL_FAILURE(expectStepsRebuild(before, turn, after, level)) << played;
                ASSERT_EQ(checkState(recorded.engine()), "");
                ASSERT_EQ(recorded.legalMoves().empty(), after.status != Status::Playing);
                const std::optional<Move> move = anyLegalMove(recorded, level, random);
                if (!move) break;
                ASSERT_EQ(recorded.play(*move, &turn), std::nullopt);
                ASSERT_EQ(unrecorded.play(*move), std::nullopt);
                before = after;
            }
        }
        EXPECT_GT(turns, 300);
    }
}

TEST(Properties, AnOutlineHasTheStepsOfTheWholeTurn) {
    for (const Mode mode : kEveryMode) {
        Random random(6);
        for (int trial = 0; trial < 60; ++trial) {
            const Level level = recordableLevel(mode, random);
            SCOPED_TRACE(writeLevel(level));
            Turn whole;
            Turn outline{.detail = Turn::Detail::Outline};
            Game game(level, level.seed, &whole);
            Game outlined(level, level.seed, &outline);
            for (int played = 0; played < 8; ++played) {
                std::vector<Step> expected;
                expected.reserve(whole.steps.size());
                for (const Step& step : whole.steps)
                    expected.push_back({.kind = step.kind,
                                        .round = step.round,
                                        .score = step.score,
                                        .strikes = step.strikes,
                                        .act = step.act,
                                        .after = step.after});
                for (Step& step : expected)
                    if (step.act) step.act->cells.clear();
                ASSERT_EQ(outline.steps, expected);
                ASSERT_EQ(outline.capped, whole.capped);
                const std::optional<Move> move = anyLegalMove(game, level, random);
                if (!move) break;
                game.play(*move, &whole);
                outlined.play(*move, &outline);
            }
        }
    }
}

TEST(Properties, ASavedLevelAndASavedStatePlayOnTheSame) {
    for (const Mode mode : kEveryMode) {
        Random random(8);
        int saved = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const Level level = recordableLevel(mode, random);
            SCOPED_TRACE(writeLevel(level));
            const Result<LoadedLevel> read = readLevel(writeLevel(level));
            if (!read) continue;  // A wild level may put two spawners on a cell, or an enemy off the board.
            ++saved;
            Level copy = read->level;
            copy.start = level.start;
            Game game(level, level.seed);
            Game reread(copy, level.seed);
            ASSERT_EQ(reread.snapshot().board.pieces, game.snapshot().board.pieces);
            const auto restored = game.engine().clone();
            std::vector<std::byte> state(restored->stateSize());
            for (int played = 0; played < 8; ++played) {
                const std::optional<Move> move = anyLegalMove(game, level, random);
                if (!move) break;
                game.engine().save(state.data());
                game.play(*move);
                ASSERT_EQ(reread.play(*move), std::nullopt);
                ASSERT_EQ(reread.engine().hash(), game.engine().hash());
                restored->deal(level.seed + 1);
                restored->load(state.data());
                restored->play(restored->actionFor(*move));
                ASSERT_EQ(restored->snapshot().board, game.snapshot().board);
                ASSERT_EQ(restored->hash(), game.engine().hash());
            }
        }
        EXPECT_GT(saved, 30) << nameOf(mode);
    }
}

TEST(Properties, TheFuzzersSeedUsesEveryLaterMechanic) {
    EXPECT_EQ(requirementsOf(levelFrom("tests/data/seeds/mechanics.json")), kAddedMechanics.except({Mechanic::Teams}));
}

TEST(Properties, TheLongestTurnHoldsEachOfItsTokensOnce) {
    Level level = blankLevel(Mode::Swap, limits::kSide, limits::kSide);
    level.colors = 3;
    level.rules.specials = false;
    Session session(level);
    const Turn& turn = session.turn;
    for (int move = 0; move < 20 && !turn.capped; ++move) session.play(toText(session.game.legalMoves().at(0)));
    ASSERT_TRUE(turn.capped);
    std::set<const Token*> held;
    for (const Step& step : turn.steps) {
        for (const Motion& motion : step.motions) held.insert(&*motion.piece);
        for (const Change& change : step.changes) held.insert({&*change.before, &*change.after});
    }
    EXPECT_EQ(held.size(), 4U);  // Three colours, and the empty cell.
    EXPECT_EQ(snapshotAfter(turn, turn.steps.size()), session.now());
}

TEST(Properties, AMoveIsRefusedExactlyWhenItIsNotListed) {
    for (const Mode mode : {Mode::Swap, Mode::Link}) {
        Random random(6);
        for (int trial = 0; trial < 60; ++trial) {
            const Level level = recordableLevel(mode, random);
            const Game game(level, level.seed);
            std::set<std::pair<Cell, Cell>> listed;
            for (const Move& move : game.legalMoves())
                if (move.kind == Move::Kind::Pair) listed.insert({{move.from, move.to}, {move.to, move.from}});
            const std::vector<Cell> cells = level.board.pieces.cells();
            for (const Cell from : cells)
                for (const Cell to : cells)
                    ASSERT_EQ(!game.refusal(Move::pair(from, to)), listed.contains({from, to}))
                        << toText(Move::pair(from, to)) << writeLevel(level);
        }
    }
}

TEST(Properties, DealsHaveAMoveAndNoMatch) {
    Random random(7);
    for (int trial = 0; trial < 400; ++trial) {
        const int width = 3 + random.below(8);
        Level level = blankLevel(trial % 4 == 0 ? Mode::Blast : Mode::Swap, width, 3 + random.below(8));
        level.colors = 2 + random.below(7);
        level.seed = trial;
        const Highlights shown = analyze(level).highlights;
        ASSERT_TRUE(shown.matches.empty()) << writeLevel(level);
        ASSERT_FALSE(shown.moves.empty() && shown.groups.empty()) << writeLevel(level);
    }
}

TEST(Properties, PaintingOneCellLeavesDistantTilesAlone) {
    Level level = blankLevel(Mode::Swap, 12, 12);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        level.board.pieces[{1, 1}] = Token::random();
        const Board before = deal(level, seed).board;
        level.board.pieces[{1, 1}] = Token::tile(1 + static_cast<int>(seed % 5));
        const Board after = deal(level, seed).board;
        for (const Cell cell : before.pieces.cells())
            if (cell.row > 6 || cell.column > 6) {
                ASSERT_EQ(before.pieces[cell], after.pieces[cell]) << seed;
            }
    }
}

TEST(Properties, ACopyPlaysOnByItself) {
    const Game original(blankLevel(Mode::Swap, 8, 8), 3);
    Game copy = original;
    const Snapshot before = original.snapshot();
    copy.play(copy.legalMoves().front());
    EXPECT_EQ(original.snapshot(), before);
    EXPECT_EQ(copy.snapshot().movesPlayed, 1);
}

}  // namespace
}  // namespace mw::test
