#include <benchmark/benchmark.h>

#include <algorithm>

#include "app/io/pack_files.h"
#include "tests/bench/pack/sample_pack.h"

namespace mw {
namespace {

void openPack(benchmark::State& state) {
    const SamplePack folder(state.range());
    const auto isRead = [](const PackEntry& entry) { return static_cast<bool>(entry.loaded); };
    for ([[maybe_unused]] auto iteration : state) {
        const auto pack = loadPack(folder.path());
        if (!pack || std::count_if(pack->levels.begin(), pack->levels.end(), isRead) != state.range())
            state.SkipWithError("some levels did not open");
    }
    state.counters["peakMiB"] = peakMiB();
}
BENCHMARK(openPack)->Arg(2'000)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();

}  // namespace
}  // namespace mw
