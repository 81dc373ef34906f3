#include "tests/core/support/lockstep.h"

#include <gtest/gtest.h>

#include <sstream>
#include <utility>

#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"
#include "tests/reference/game.h"
#include "tests/reference/links.h"
#include "tests/reference/moves.h"

namespace mw::test {
namespace {

naive::Link measured(const LinkPath& path) {
    naive::Link link{path.front(), path.back(), static_cast<int>(path.size()) - 2};
    for (std::size_t end = 1; end < path.size(); ++end)
        link.length += std::abs(path[end].row - path[end - 1].row) + std::abs(path[end].column - path[end - 1].column);
    return link;
}

/// All of a snapshot, in a form that shows where two differ.
std::string textOf(const Snapshot& seen, const Level& level) {
    std::ostringstream text;
    for (const Layer layer : kLayers)
        for (const std::string& row : rowsOf(seen.board, level, layer)) text << row << '\n';
    text << nameOf(seen.status) << ' ' << nameOf(seen.loss) << ", score " << seen.score << ", moves "
         << seen.movesPlayed << ", shuffles " << seen.shuffles << ", gained " << seen.movesGained << ", wave "
         << seen.battle.wave << '\n';
    text << "time " << seen.clock.now << " of " << seen.clock.deadline << ", combo " << seen.clock.combo << " until "
         << seen.clock.comboEnds << '\n';
    for (const GoalProgress& goal : seen.goals) text << "goal " << goal.remaining << " of " << goal.total << '\n';
    for (const auto* side : {&seen.battle.heroes, &seen.battle.enemies})
        for (const FighterState& fighter : *side) {
            text << "health " << fighter.health << ", mana " << fighter.mana << ", countdown " << fighter.countdown;
            for (const ActiveEffect& effect : fighter.effects)
                text << ", " << nameOf(effect.type) << ' ' << effect.amount << " for " << effect.turns;
            text << '\n';
        }
    return text.str();
}

void expectSameSnapshot(const Snapshot& engine, const Snapshot& reference, const Level& level) {
    if (engine == reference) return;
    EXPECT_EQ(textOf(engine, level), textOf(reference, level));
    FAIL() << "the snapshots differ";
}

std::multiset<std::string> spelled(const std::vector<Move>& moves) {
    std::multiset<std::string> texts;
    for (Move move : moves) {
        if (move.to < move.from) std::swap(move.from, move.to);
        texts.insert(toText(move));
    }
    return texts;
}

/// A move of the mode's kind, which is most likely illegal.
Move anyMove(const Level& level, Random& random) {
    const auto anyCell = [&] {
        const int row = random.below(level.board.height());
        return Cell{row, random.below(level.board.width())};
    };
    if (!level.boosters.empty() && random.below(2) == 0) return anyBooster(level, random);
    const Cell from = anyCell();
    if (level.mode == Mode::Blast || random.below(8) == 0) return Move::tap(from);
    if (level.mode == Mode::Link) return Move::pair(from, anyCell());
    if (level.mode == Mode::Battle && random.below(2) == 0) return Move::skill(from.row % 6, from.column % 6);
    return Move::pair(from, neighbor(from, kDirections[random.below(4)]));
}

void expectSameMoves(const Game& game, naive::Game& slow, const std::vector<Move>& allowed, Random& random) {
    ASSERT_EQ(spelled(game.legalMoves()), spelled(slow.listedMoves()));
    for (const Move& move : allowed) ASSERT_FALSE(game.refusal(move)) << toText(move);
    for (int trial = 0; trial < 4; ++trial) {
        const Move move = anyMove(slow.state().level, random);
        ASSERT_EQ(!game.refusal(move), std::find(allowed.begin(), allowed.end(), move) != allowed.end())
            << toText(move);
    }
}

/// Half of the time it takes two specials together if it can, since chance alone would seldom do so.
/// Boosters go by their type, or their many uses would crowd out all else.
Move chooseMove(const std::vector<Move>& allowed, const Board& board, Random& random) {
    std::vector<Move> choices;
    const auto offer = [&](auto wanted) {
        if (choices.empty()) std::copy_if(allowed.begin(), allowed.end(), std::back_inserter(choices), wanted);
    };
    const BoosterType booster = kBoosterTypes[random.below(static_cast<int>(kBoosterTypes.size()))];
    if (random.below(2) == 0) offer([&](const Move& move) { return move.booster() == booster; });
    if (random.below(2) == 0)
        offer([&](const Move& move) {
            return !move.booster() && board.pieces[move.from].special != Special::None &&
                   board.pieces[move.to].special != Special::None;
        });
    offer([](const Move& move) { return !move.booster(); });
    if (choices.empty()) choices = allowed;
    return choices[random.below(static_cast<int>(choices.size()))];
}

/// In half seconds, so that moves often fall on the very end of a window or of the time.
Move onTheClock(const Move& move, const Snapshot& now, Random& random) {
    if (random.below(8) == 0) return move;
    const int time = now.clock.now + 500 * random.below(8);
    const bool isLate = now.status == Status::Playing && now.clock.deadline > 0 && time >= now.clock.deadline;
    return (isLate ? Move::timeout() : move).at(time);
}

void compareGames(const Level& level, Random& random, naive::Census& census, std::string& played) {
    Game game(level, level.seed);
    const Snapshot start = game.start();
    naive::Game slow(level, level.seed, start.board, [&](int shuffles) -> std::optional<Board> {
        const Snapshot seen = game.snapshot();
        return seen.shuffles == shuffles ? std::optional(seen.board) : std::nullopt;
    });
    ASSERT_NO_FATAL_FAILURE(expectSameSnapshot(start, slow.snapshot(), level)) << "in the deal";
    slow.open();
    // Behaviours can give moves faster than a game uses them.
    constexpr int kMostGained = 12;
    for (;;) {
        ASSERT_NO_FATAL_FAILURE(expectSameSnapshot(game.snapshot(), slow.snapshot(), level));
        ASSERT_NO_FATAL_FAILURE(expectSameHighlights(game.highlights(), slow.state()));
        const std::vector<Move> allowed = slow.allowedMoves();
        ASSERT_NO_FATAL_FAILURE(expectSameMoves(game, slow, allowed, random));
        if (allowed.empty()) {
            ASSERT_NE(game.status(), Status::Playing);
            break;
        }
        if (slow.state().movesGained > kMostGained) break;
        const Move chosen = chooseMove(allowed, slow.state().board, random);
        const Move move = runsClock(level) ? onTheClock(chosen, slow.snapshot(), random) : chosen;
        ASSERT_EQ(game.refusal(chosen.at(move.time)).has_value(), move.kind == Move::Kind::Timeout) << toText(move);
        played += ' ' + toText(move);
        game.play(move);
        slow.play(move);
    }
    // Games are counted and not events, so that one long cascade cannot stand in for many boards.
    for (const auto& entry : slow.state().census) ++census[entry.first];
}

}  // namespace

void expectSameHighlights(Highlights shown, naive::State& state) {
    if (state.level.mode == Mode::Link) {
        std::vector<naive::Link> links;
        for (const LinkPath& path : std::exchange(shown.links, {})) links.push_back(measured(path));
        ASSERT_EQ(links, naive::linksOn(state));
    }
    ASSERT_EQ(shown, naive::highlightsOn(state));
}

void playInLockstep(const Level& level, Random& random, naive::Census& census) {
    std::string played;
    ASSERT_NO_FATAL_FAILURE(compareGames(level, random, census, played))
        << "with " << level.start.size() << " starting specials, after" << played << '\n'
        << writeLevel(level);
}

}  // namespace mw::test
