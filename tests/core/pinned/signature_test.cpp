#include <gtest/gtest.h>

#include <map>

#include "tests/core/pinned/signature_levels.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

/// Replays and fixed deals rest on this number. It changes only with a new rules version.
TEST(Pinned, TheSignatureOfManySeededGames) {
    std::uint64_t signature = 0;
    const auto absorb = [&](std::int64_t value) {
        signature = Random::mix(signature + 1) ^ static_cast<std::uint64_t>(value);
    };
    for (const Mode mode : {Mode::Swap, Mode::Blast, Mode::Battle, Mode::Link}) {
        Random random(8);
        for (int trial = 0; trial < 150; ++trial) {
            const Level level = trial % 3 == 0 ? frozenOrdinaryLevel(mode, random) : frozenWildLevel(mode, random);
            Game game(level, level.seed);
            for (int played = 0; played < 25 && game.status() == Status::Playing; ++played) {
                std::map<std::string, Move> sorted;
                for (Move move : game.legalMoves()) {
                    if (move.to < move.from) std::swap(move.from, move.to);
                    sorted.emplace(toText(move), move);
                }
                game.play(std::next(sorted.begin(), random.below(static_cast<int>(sorted.size())))->second);
            }
            const Snapshot end = game.snapshot();
            for (const Layer layer : kLayers)
                for (const std::string& row : rowsOf(end.board, level, layer))
                    for (const char letter : row) absorb(letter);
            for (const std::int64_t value :
                 {end.score, std::int64_t{end.shuffles}, static_cast<std::int64_t>(end.status)})
                absorb(value);
            for (const auto* side : {&end.battle.heroes, &end.battle.enemies})
                for (const FighterState& fighter : *side) absorb(std::int64_t{fighter.health} * 1'000 + fighter.mana);
        }
    }
    EXPECT_EQ(signature, 1402880103458513567U);
}

}  // namespace
}  // namespace mw::test
