#include <gtest/gtest.h>

#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/lockstep.h"
#include "tests/core/support/random_levels.h"
#include "tests/reference/deal.h"

namespace mw::test {
namespace {

/// Rules, by the names under which the reference notes them.
using RuleNames = std::vector<std::string>;

// clang-format off
const RuleNames kInEveryMode{
    "hit by a clear on it", "hit by a clear beside it", "clear of the right colour", "clear of the wrong colour",
    "element shielded", "broken on pieces", "broken on floor", "broken on cover", "leaves", "emits",
    "spread on pieces", "spread on floor", "spread on cover", "spreading held back",
    "over a hole", "item left at the bottom", "forced move", "forced move skipped", "shuffle",
    "won by score", "won by collect", "won by clear", "won by drop", "lost by outOfMoves", "lost by noMove",
    "leftovers' cost",
    "large element broken", "large piece fell", "a hit for each cell", "one hit for all cells", "broken on rider",
    "hit by clears anywhere", "coat laid", "won by cover", "any item counted", "booster shuffle", "booster extra",
    "on hit", "on break", "on exit", "do hit", "do place", "do become", "do collect", "do addMoves",
    "area self", "area beside", "area square", "area row", "area column", "area cross", "area board",
    "target hit", "product drawn", "next stage",
    "placed on pieces", "placed on floor", "placed on cover"};
const RuleNames kUnderGravity{
    "fall down", "fall up", "fall left", "fall right", "through a portal", "slide", "slide upstream",
    "slide stopped by walls", "spawned", "scripted refill", "item left at an exit", "later round", "shuffle given up",
    "made row", "made column", "made bomb", "made rainbow", "hit by a special",
    "fired row", "fired column", "fired bomb", "fired rainbow", "fired flyer", "flyer at a goal", "flyer at any tile",
    "line+line", "bomb+line", "bomb+bomb", "rainbow+line", "rainbow+bomb", "rainbow+flyer", "rainbow+rainbow",
    "line+flyer", "bomb+flyer", "flyer+flyer",
    "line stopped", "second blast", "diamond blast", "flyer with several targets", "combination counted",
    "on timer", "do recolor", "do lose", "hit with a count", "actor spared", "tile recoloured",
    "fresh timer waited", "timer reset by a hit", "lost by timer", "triggers cut off",
    "conveyed", "cover conveyed", "conveyor jammed", "conveyor left out",
    "round a bend", "streams joined", "loop of arrows cut", "colour by weight",
    "quota's least", "quota's most", "quota's every", "quota's total",
    "starting special", "booster hammer", "booster row", "booster column", "booster switch"};
const RuleNames kWithSwaps{
    "shape line3", "shape line4", "shape line5", "shape L", "shape T", "shape cross", "shape square", "made flyer",
    "rainbow+tile", "element swapped", "painted match",
    "on swap", "fired by a swap", "fired by a tap", "made without a colour"};
const RuleNames kInBlast{"shape group", "third special used up", "lane closed", "empty board's bonus"};
const RuleNames kInBattle{
    "tile at nobody", "tile at one", "tile shared", "tile without a hero", "double damage", "half damage",
    "enemy's blow", "hero's skill", "enemy's skill", "next wave", "wave killed over time",
    "effect damage", "effect heal", "effect attackUp", "effect attackDown", "effect defenseUp", "effect defenseDown",
    "effect damageOverTime", "effect replaced", "effect ran out",
    "effect on opponent", "effect on neighbors", "effect on allOpponents", "effect on self", "effect on ally",
    "effect on allAllies", "won whatever the goals", "lost by heroesDead",
    "effect shield", "effect counter", "effect silence", "effect taunt", "effect gainMana", "effect drainMana",
    "effect dispel", "effect cleanse", "effect revive", "effect ended", "shield held", "shield broke",
    "hero's counter", "enemy's counter", "target forced", "next phase", "phase passed over",
    "stage rule on heroes at start", "stage rule on heroes at turn", "stage rule on enemies at start",
    "stage rule on enemies at turn", "placed by an enemy", "placed under an enemy"};
const RuleNames kInLink{
    "shift down", "shift up", "shift left", "shift right", "shift center", "shift outward", "pair shielded",
    "shuffles used up", "won whatever the goals",
    "time for a pair", "combo", "combo broken", "lost by outOfTime", "extra time", "booster hint"};
const RuleNames kOnCrampedBoards{"shuffle", "shuffle with a planted move", "shuffle given up", "rounds cut off"};
/// Only one mode is asked for these, since each comes up in few games.
const RuleNames kSeldom{"placed on rider", "element recoloured"};
const RuleNames kInDeals{
    "deal from a checkerboard", "deal from the other checkerboard", "deal with a planted move", "deal without a move"};
// clang-format on

/// Fixed, but `--gtest_random_seed` gives other games.
Random seeded(int seed) {
    return Random(seed + 100 * GTEST_FLAG_GET(random_seed));
}

/// Each of these rules came into play in several games, and no rule did that no test asks for.
void expectCovered(naive::Census census, const std::vector<RuleNames>& required) {
    constexpr int kFewestGames = 3;
    if (::testing::Test::HasFailure()) return;
    for (const RuleNames& rules : required)
        for (const std::string& rule : rules) EXPECT_GE(census[rule], kFewestGames) << rule;
    for (const RuleNames& rules :
         {kInEveryMode, kUnderGravity, kWithSwaps, kInBlast, kInBattle, kInLink, kOnCrampedBoards, kInDeals, kSeldom})
        for (const std::string& rule : rules) census.erase(rule);
    EXPECT_EQ(census, naive::Census{});
}

/// A few moves of a game of this level, with now and then one that it may not allow.
void forceMoves(Level& level, Random& random) {
    Game game(level, level.seed);
    while (level.script.moves.size() < 4 && game.status() == Status::Playing) {
        const std::vector<Move> moves = game.legalMoves();
        const Move move = moves[random.below(static_cast<int>(moves.size()))];
        game.play(move);
        level.script.moves.push_back(random.below(6) == 0 ? moves.front() : move);
    }
}

/// Gives the `?` of a link board their kinds, two by two.
void paintPairs(Level& level, Random& random) {
    std::vector<Token*> blanks;
    for (Token& token : level.board.pieces)
        if (token.isRandom()) blanks.push_back(&token);
    random.shuffle(blanks);
    for (int index = 0; index < std::ssize(blanks); ++index)
        *blanks[index] = Token::tile(1 + index / 2 % level.colors).carrying(blanks[index]->rider());
}

/// A wild level that ends, and soon enough for the naive rules.
Level finiteLevel(Mode mode, Random& random) {
    const auto cellsOf = [](const Level& level) { return level.board.width() * level.board.height(); };
    const int mostCells = random.below(mode == Mode::Link ? 12 : 4) == 0 ? limits::kSide * limits::kSide : 81;
    Level level = wildLevel(mode, random);
    while (cellsOf(level) > mostCells) level = wildLevel(mode, random);
    // Few colours on a large board cascade for as long as the rules allow.
    level.colors = std::max(level.colors, cellsOf(level) > 81 ? 7 : cellsOf(level) > 30 ? 4 : 3);
    if (level.moves == 0) level.moves = cellsOf(level) > 81 ? 6 : 30;
    // Chance alone seldom empties a board.
    if (mode == Mode::Blast && random.below(10) == 0) {
        level.rules.refill = false;
        level.rules.scoring = Scoring::SameGame;
        level.rules.minGroup = 1;
    }
    // The dealer searches long for the solution that a wild link board seldom has.
    if (mode == Mode::Link && random.below(40) != 0) paintPairs(level, random);
    if (random.below(5) == 0) forceMoves(level, random);
    return level;
}

naive::Census playWildGames(Mode mode, int games) {
    Random random = seeded(2);
    naive::Census census;
    for (int game = 0; game < games && !::testing::Test::HasFailure(); ++game)
        playInLockstep(finiteLevel(mode, random), random, census);
    return census;
}

TEST(Reference, WholeSwapGames) {
    expectCovered(playWildGames(Mode::Swap, 600), {kInEveryMode, kUnderGravity, kWithSwaps, kSeldom});
}

TEST(Reference, WholeBlastGames) {
    expectCovered(playWildGames(Mode::Blast, 600), {kInEveryMode, kUnderGravity, kInBlast});
}

TEST(Reference, WholeBattles) {
    expectCovered(playWildGames(Mode::Battle, 900), {kInEveryMode, kUnderGravity, kWithSwaps, kInBattle});
}

TEST(Reference, WholeLinkGames) {
    expectCovered(playWildGames(Mode::Link, 900), {kInEveryMode, kInLink});
}

/// Two colours need much mending, above all among painted tiles, and eight leave a small board without a move.
TEST(Reference, Deals) {
    Random random = seeded(6);
    naive::Census census;
    for (int trial = 0; trial < 600; ++trial) {
        Level level = wildLevel(trial % 5 == 0 ? Mode::Blast : Mode::Swap, random);
        level.colors = trial % 2 == 0 ? 2 : limits::kColors;
        for (Token& token : level.board.pieces)
            if (trial % 6 == 0 && token.isRandom() && random.below(2) == 0) token = Token::tile(1 + random.below(2));
        naive::State state(level, level.board, level.seed);
        naive::dealTiles(state, level.seed);
        ASSERT_EQ(rowsOf(deal(level, level.seed).board, level), rowsOf(state.board, level)) << writeLevel(level);
        for (const auto& entry : state.census) ++census[entry.first];
    }
    expectCovered(census, {kInDeals});
}

/// Many colours leave no move, and with few a cascade may not end.
TEST(Reference, WholeGamesOnCrampedBoards) {
    Random random = seeded(5);
    naive::Census census;
    for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
        const Mode mode = trial % 3 == 0 ? Mode::Blast : Mode::Swap;
        Level level = wildLevel(mode, random);
        while (level.board.width() * level.board.height() > 42) level = wildLevel(mode, random);
        level.colors = trial % 15 == 1 ? 1 : trial % 4 == 0 ? 2 : limits::kColors;
        level.rules.shuffle = true;
        level.moves = level.colors > 2 ? 10 : 1;
        playInLockstep(level, random, census);
    }
    expectCovered(census, {kOnCrampedBoards});
}

TEST(Reference, HighlightsOfPaintedBoards) {
    Random random(1);
    std::size_t matches = 0;
    std::size_t links = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const bool isLink = trial >= 300;
        Level level = ordinaryLevel(isLink ? Mode::Link : Mode::Swap, random);
        level.rules.gravity = kDirections[trial % 4];
        level.rules.shift = static_cast<Shift>(trial % 7);
        level.rules.flyers = trial % 3 == 0;
        const int colors = isLink ? level.colors : 2 + trial % 7;
        for (Token& token : level.board.pieces)
            if (token.isRandom())
                token = isLink && random.below(100) < trial % 60 ? Token{} : Token::tile(1 + random.below(colors));
        const Highlights shown = analyze(level).highlights;
        naive::State state(level, level.board, level.seed);
        ASSERT_NO_FATAL_FAILURE(expectSameHighlights(shown, state)) << writeLevel(level);
        matches += shown.matches.size();
        links += shown.links.size();
    }
    EXPECT_GT(matches, 300U);
    EXPECT_GT(links, 1'000U);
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
