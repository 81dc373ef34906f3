#include <benchmark/benchmark.h>

#include <QDir>
#include <QTemporaryDir>
#include <algorithm>

#include "app/io/pack_files.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace mw {
namespace {

/// Copies of the sample levels, which the system then has in its file cache.
void openPack(benchmark::State& state) {
    const QFileInfoList samples = QDir(MATCHWRIGHT_SOURCE_DIR "/resources/samples").entryInfoList({"*.json"});
    const QTemporaryDir folder;
    for (int index = 0; index < state.range(); ++index)
        QFile::copy(samples[index % samples.size()].filePath(), folder.filePath(QString("level%1.json").arg(index)));

    const auto isRead = [](const PackEntry& entry) { return static_cast<bool>(entry.loaded); };
    for ([[maybe_unused]] auto iteration : state) {
        const auto pack = loadPack(folder.path());
        if (!pack || std::count_if(pack->levels.begin(), pack->levels.end(), isRead) != state.range())
            state.SkipWithError("some levels did not open");
    }
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peakMiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}
BENCHMARK(openPack)->Arg(2'000)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();

}  // namespace
}  // namespace mw
