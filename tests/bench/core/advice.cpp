#include <benchmark/benchmark.h>
#include <chrono>

#include "core/advice/draft/drafts.h"
#include "core/advice/suggest.h"
#include "core/advice/what_if.h"
#include "tests/bench/core/workloads.h"

namespace mw::bench {
namespace {

/// With a limit at which a typical player wins about half.
Level evenGarden() {
    Level level = levelNamed("garden");
    level.moves = 13;
    return level;
}

void suggestions(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const Level level = evenGarden();
    while (state.KeepRunning()) {
        const Clock::time_point start = Clock::now();
        std::optional<std::chrono::duration<double>> first;
        const auto note = [&](const Suggestion&) { first = first.value_or(Clock::now() - start); };
        state.counters["found"] = static_cast<double>(suggest(level, 0.7, {.threads = 2}, note)->size());
        state.counters["firstSeconds"] = first ? first->count() : 0;
    }
}
BENCHMARK(suggestions)->UseRealTime()->Unit(benchmark::kSecond);

void whatIfMap(benchmark::State& state) {
    const Level level = evenGarden();
    const Ink crate{Layer::Pieces, findElement(level, "crate")->token()};
    while (state.KeepRunning())
        state.counters["runsACell"] = whatIf(level, crate, Symmetry::None, {.threads = 2})->runs;
}
BENCHMARK(whatIfMap)->UseRealTime()->Unit(benchmark::kSecond);

void thirtyDrafts(benchmark::State& state) {
    const std::vector<Level> models{evenGarden()};
    const DraftBrief brief{.targets = std::vector<double>(30, 0.4)};
    while (state.KeepRunning())
        state.counters["made"] = static_cast<double>(draftLevels(models, brief, {.threads = 2})->size());
}
BENCHMARK(thirtyDrafts)->UseRealTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace mw::bench
