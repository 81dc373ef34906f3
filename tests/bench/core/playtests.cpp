#include <benchmark/benchmark.h>

#include "core/analysis/playtest.h"
#include "tests/bench/core/workloads.h"

namespace mw::bench {
namespace {

/// The argument is the number of threads.
void gardenGames(benchmark::State& state, BotKind bot, int runs) {
    const Level level = levelNamed("garden");
    std::uint64_t seed = 0;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(playtest(level, {bot, runs, ++seed, static_cast<int>(state.range(0))}));
    state.SetItemsProcessed(state.iterations() * runs);
}
BENCHMARK_CAPTURE(gardenGames, greedy1000, BotKind::Greedy, 1'000)
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gardenGames, player1000, BotKind::Player, 1'000)
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gardenGames, expert600, BotKind::Expert, 600)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mw::bench
