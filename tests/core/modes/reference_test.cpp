#include <gtest/gtest.h>

#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"
#include "tests/reference/naive_game.h"

namespace mw::test {
namespace {

naive::Cells setOf(const std::vector<Cell>& cells) {
    return {cells.begin(), cells.end()};
}

void expectSameHighlights(const Level& level, const Board& board, const Highlights& shown) {
    if (level.mode == Mode::Blast) {
        std::vector<naive::Cells> groups;
        for (const Group& group : shown.groups) groups.push_back(setOf(group.cells));
        ASSERT_EQ(groups, naive::groupsOn(board, level.rules.minGroup));
        return;
    }
    ASSERT_EQ(shown.moves, naive::swapsOn(level, board));
    const std::vector<naive::Match> matches = naive::matchesOn(board);
    ASSERT_EQ(shown.matches.size(), matches.size());
    for (std::size_t index = 0; index < matches.size(); ++index) {
        ASSERT_EQ(setOf(shown.matches[index].cells), matches[index].cells);
        ASSERT_EQ(shown.matches[index].shape, matches[index].shape);
        ASSERT_EQ(shown.matches[index].color, matches[index].color);
    }
}

std::vector<naive::Link> measured(const std::vector<LinkPath>& paths) {
    std::vector<naive::Link> links;
    for (const LinkPath& path : paths) {
        naive::Link& link =
            links.emplace_back(naive::Link{path.front(), path.back(), static_cast<int>(path.size()) - 2});
        for (std::size_t end = 1; end < path.size(); ++end)
            link.length +=
                std::abs(path[end].row - path[end - 1].row) + std::abs(path[end].column - path[end - 1].column);
    }
    return links;
}

/// Returns how many moves were compared.
int compareGames(Level level, Random& random) {
    level.rules.shuffle = false;
    SCOPED_TRACE(writeLevel(level));
    Game game(level, level.seed);
    naive::Game slow(level, game.start().board, level.seed);
    for (int played = 0;; ++played) {
        const Board board = game.snapshot().board;
        for (const Layer layer : kLayers)
            EXPECT_EQ(rowsOf(board, level, layer), rowsOf(slow.board(), level, layer)) << played;
        EXPECT_EQ(game.score(), slow.score()) << played;
        expectSameHighlights(level, board, game.highlights());
        std::vector<Move> moves = game.legalMoves();
        std::erase_if(moves, [&](const Move& move) {
            return board.pieces[move.from].special != Special::None && board.pieces[move.to].special != Special::None;
        });
        if (played == 8 || moves.empty() || ::testing::Test::HasFailure()) return played;
        const Move move = moves[random.below(static_cast<int>(moves.size()))];
        game.play(move);
        slow.play(move);
    }
}

TEST(Reference, MatchesAndSwapsOfPaintedBoards) {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        Level level = ordinaryLevel(Mode::Swap, random);
        level.rules.gravity = kDirections[trial % 4];
        for (Token& token : level.board.pieces)
            if (token.isRandom()) token = Token::tile(1 + random.below(2 + trial % 7));
        SCOPED_TRACE(writeLevel(level));
        ASSERT_NO_FATAL_FAILURE(expectSameHighlights(level, level.board, analyze(level).highlights));
    }
}

TEST(Reference, WholeTurns) {
    for (const Mode mode : {Mode::Swap, Mode::Blast}) {
        Random random(2);
        int compared = 0;
        for (int trial = 0; trial < 200 && !HasFailure(); ++trial) {
            Level level = ordinaryLevel(mode, random);
            // Few colours on a large board cascade for longer than the naive rules can follow in a test.
            if (level.board.width() * level.board.height() > 100) level.colors = std::max(level.colors, 6);
            compared += compareGames(level, random);
        }
        EXPECT_GT(compared, 600);
    }
}

TEST(Reference, LinksAndTheirPaths) {
    Random random(3);
    std::size_t compared = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Level level = ordinaryLevel(Mode::Link, random);
        level.rules.shift = static_cast<Shift>(trial % 7);
        for (Token& token : level.board.pieces)
            if (token.isRandom())
                token = random.below(100) < trial % 60 ? Token{} : Token::tile(1 + random.below(level.colors));
        const std::vector<naive::Link> links = naive::linksOn(level, level.board);
        ASSERT_EQ(measured(analyze(level).highlights.links), links) << writeLevel(level);
        compared += links.size();
    }
    EXPECT_GT(compared, 1'000U);
}

/// Mirrors across the diagonal for Right, top to bottom for Up, and both for Left.
Cell turned(Cell cell, Direction gravity, int height) {
    if (gravity == Direction::Up || gravity == Direction::Left) cell.row = height - 1 - cell.row;
    return isVertical(gravity) ? cell : Cell{cell.column, cell.row};
}

Board turned(const Board& board, Direction gravity) {
    Board result = isVertical(gravity) ? Board(board.width(), board.height()) : Board(board.height(), board.width());
    for (const Layer layer : kLayers)
        for (const Cell cell : board.pieces.cells()) {
            Token token = board.layer(layer)[cell];
            if (!isVertical(gravity) && (token.special == Special::Row || token.special == Special::Column))
                token.special = token.special == Special::Row ? Special::Column : Special::Row;
            result.layer(layer)[turned(cell, gravity, board.height())] = token;
        }
    for (const Wall& wall : board.walls) {
        const Cell a = turned(wall.cell, gravity, board.height());
        const Cell b = turned(neighbor(wall.cell, wall.side), gravity, board.height());
        result.walls.push_back({std::min(a, b), a.row == b.row ? Direction::Right : Direction::Down});
    }
    return result;
}

TEST(Reference, EveryGravityPlaysLikeTheTurnedBoard) {
    Random random(4);
    for (int trial = 0; trial < 150; ++trial) {
        Level level = ordinaryLevel(trial % 2 == 0 ? Mode::Swap : Mode::Blast, random);
        level.board = deal(level, level.seed).board;
        Level other = level;
        const Direction gravity = other.rules.gravity = kDirections[1 + trial % 3];
        other.board = turned(level.board, gravity);
        Game game(level, level.seed);
        Game turnedGame(other, level.seed);
        for (int played = 0; played < 4 && game.status() == Status::Playing; ++played) {
            const Board board = game.snapshot().board;
            ASSERT_EQ(turned(board, gravity), turnedGame.snapshot().board) << writeLevel(other);
            Move move = game.legalMoves().front();
            // A rainbow lays its lines out by row and column, which a mirror changes.
            if (board.pieces[move.from].special == Special::Rainbow ||
                board.pieces[move.to].special == Special::Rainbow)
                break;
            game.play(move);
            for (Cell* cell : {&move.from, &move.to}) *cell = turned(*cell, gravity, level.board.height());
            ASSERT_EQ(turnedGame.play(move), std::nullopt);
        }
    }
}

}  // namespace
}  // namespace mw::test
