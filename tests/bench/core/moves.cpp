#include <benchmark/benchmark.h>

#include "core/analysis/playtest.h"
#include "core/analysis/verify.h"
#include "core/formats/level_json.h"
#include "core/formats/replay_json.h"
#include "core/modes/engine.h"
#include "tests/bench/core/workloads.h"

namespace mw::bench {
namespace {

/// Through the same playtest as `simulate`, so dealing, the search for moves and the statistics are all in the time.
void randomMoves(benchmark::State& state, const Level& level, int runs) {
    std::int64_t moves = 0;
    std::uint64_t seed = 0;
    while (state.KeepRunning()) moves += playtest(level, sparing({BotKind::Random, runs, ++seed, 1})).movesPlayed;
    state.SetItemsProcessed(moves);
}
BENCHMARK_CAPTURE(randomMoves, swap7x5, plainSwap(7, 5), 100);
BENCHMARK_CAPTURE(randomMoves, swap9x9, plainSwap(9, 9), 100);
BENCHMARK_CAPTURE(randomMoves, swap12x12, plainSwap(12, 12), 40);
BENCHMARK_CAPTURE(randomMoves, swap16x16, plainSwap(16, 16), 20);
BENCHMARK_CAPTURE(randomMoves, swap24x24, plainSwap(24, 24), 10);
BENCHMARK_CAPTURE(randomMoves, swap32x32, plainSwap(32, 32), 10);
BENCHMARK_CAPTURE(randomMoves, samegame, sameGame(), 10'000);
BENCHMARK_CAPTURE(randomMoves, arena, levelNamed("arena"), 50);
BENCHMARK_CAPTURE(randomMoves, garden, neverWon(levelNamed("garden")), 2'000);

/// The highlights of a board painted at random in three colours, which is full of matches.
void matchGrouping(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    Level level = plainSwap(side, side);
    Random random(1);
    for (Token& token : level.board.pieces) token = Token::tile(1 + random.below(3));
    const auto game = Engine::create(level);
    game->deal(0);
    while (state.KeepRunning()) benchmark::DoNotOptimize(game->highlights());
    state.counters["groups"] = static_cast<double>(game->highlights().matches.size());
}
BENCHMARK(matchGrouping)->Arg(9)->Arg(32)->Unit(benchmark::kMicrosecond);

/// From the text of both files to the verdict.
void verifyBattle(benchmark::State& state, const std::string& name) {
    const std::string levelText = textOfLevel(name);
    const Level level = levelNamed(name);
    PlayedGame game = gameOfRun(level, {BotKind::Random}, 0);
    game.moves.resize(100);
    const std::string replayText = writeReplay(recordReplay(level, game.seed, game.moves));
    while (state.KeepRunning())
        if (Verifier(readLevel(levelText)->level).verify(readReplay(replayText)->replay).kind != Verdict::Kind::Valid)
            state.SkipWithError("the replay was refused");
}
BENCHMARK_CAPTURE(verifyBattle, arena, "arena")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(verifyBattle, siege, "siege")->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace mw::bench
