#include <benchmark/benchmark.h>

#include <algorithm>

#include "core/analysis/outlook.h"
#include "core/analysis/playtest.h"
#include "core/modes/engine.h"
#include "tests/bench/core/workloads.h"

namespace mw::bench {
namespace {

void linkDeal(benchmark::State& state, const Level& level) {
    std::uint64_t seed = 0;
    int solved = 0;
    while (state.KeepRunning()) solved += deal(level, ++seed).proof == Deal::Proof::Solved ? 1 : 0;
    state.SetItemsProcessed(state.iterations());
    state.counters["solved"] = benchmark::Counter(solved, benchmark::Counter::kAvgIterations);
}

/// Scatters blocks and painted pairs, and keeps the number of tiles even.
Level cluttered(Level level, int blocks, int paintedPairs, Shift shift) {
    std::vector<Cell> cells = level.board.pieces.cells();
    Random random(1);
    random.shuffle(cells);
    for (int index = 0; index < blocks + 2 * paintedPairs; ++index)
        level.board.pieces[cells[index]] = index < blocks ? findElement(level, "block")->token()
                                                          : Token::tile(1 + (index - blocks) / 2 % level.colors);
    level.rules.shift = shift;
    return level;
}

BENCHMARK_CAPTURE(linkDeal, 18x8, linkBoard(18, 8, 36))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 30x16, linkBoard(30, 16, 36))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 32x32, linkBoard(32, 32, 64))->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 32x32_shifting, cluttered(linkBoard(32, 32, 64), 0, 0, Shift::Center))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 32x32_cluttered, cluttered(linkBoard(32, 32, 64), 100, 20, Shift::None))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 32x32_cluttered_shifting, cluttered(linkBoard(32, 32, 64), 100, 20, Shift::Down))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 32x32_maze, cluttered(linkBoard(32, 32, 64), 200, 100, Shift::None))
    ->Unit(benchmark::kMillisecond);

// The slowest that were found: all attempts fail, and no quick proof spares them.
BENCHMARK_CAPTURE(linkDeal, 24x24_half_painted, cluttered(linkBoard(24, 24, 64), 114, 144, Shift::Down))
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(linkDeal, 32x32_half_painted, cluttered(linkBoard(32, 32, 64), 152, 256, Shift::Center))
    ->Unit(benchmark::kMillisecond);

double touchingShare(const Board& board) {
    const std::vector<Cell> cells = board.pieces.cells();
    const auto touching = std::count_if(cells.begin(), cells.end(), [&](Cell cell) {
        return std::any_of(kDirections.begin(), kDirections.end(), [&](Direction side) {
            return board.contains(neighbor(cell, side)) && board.pieces[neighbor(cell, side)] == board.pieces[cell];
        });
    });
    return static_cast<double>(touching) / static_cast<double>(cells.size());
}

/// Its counters are the point, not its time: what the difficulty setting does to an 18x8 board of 36 kinds.
void linkDifficulty(benchmark::State& state) {
    constexpr int kDeals = 1'000;
    Level level = linkBoard(18, 8, 36);
    level.rules.difficulty = static_cast<int>(state.range(0));
    level.rules.shift = static_cast<Shift>(state.range(1));
    const auto game = Engine::create(level);
    while (state.KeepRunning()) {
        for (int seed = 0; seed < kDeals; ++seed) {
            game->deal(seed);
            state.counters["openPairs"] += outlookOf(*game).openLinks / double{kDeals};
            state.counters["touching"] += touchingShare(game->snapshot().board) / kDeals;
        }
        state.counters["randomDeadEnds"] = 1 - playtest(level, {BotKind::Random, kDeals}).winRate();
        state.counters["greedyDeadEnds"] = 1 - playtest(level, {BotKind::Greedy, kDeals}).winRate();
    }
}
BENCHMARK(linkDifficulty)
    ->ArgsProduct({{0, 25, 50, 75, 100}, {0, 1}})
    ->ArgNames({"difficulty", "shift"})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace mw::bench
