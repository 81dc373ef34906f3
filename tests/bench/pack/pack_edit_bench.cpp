#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>

#include "app/pack/model/pack_desk.h"
#include "app/pack/model/pack_edits.h"
#include "tests/app/driver.h"
#include "tests/bench/pack/sample_pack.h"

namespace mw {
namespace {

/// Runs the window until the pack is written, and returns the longest time, in ms, for which it did not answer.
qint64 longestPauseOf(OpenPack& pack, const std::function<void()>& begin) {
    qint64 longest = 0;
    QElapsedTimer sinceBeat;
    const auto beat = [&] { longest = std::max(longest, sinceBeat.restart()); };
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, beat);
    pulse.start(5);
    sinceBeat.start();
    begin();
    while (pack.writing().isRunning()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    beat();
    return longest;
}

/// In the real window: gives every level of a pack another move limit, and undoes that.
void editPack(benchmark::State& state) {
    constexpr int kMoves = 777;
    const SamplePack folder(state.range());
    Driver editor;
    editor.workspace().setOption("difficulty.pause", true);
    editor.window().openPaths({folder.path()});
    OpenPack& pack = editor.window().part<PackDesk>().pack;
    pack.finishOpening();
    const auto edited = [&pack] {
        return std::count_if(pack.levels().begin(), pack.levels().end(),
                             [](const PackLevel& entry) { return entry.saved->settings().moves == kMoves; });
    };
    const auto editAll = [&pack] {
        std::vector<LevelEdit> edits;
        for (const PackLevel& entry : pack.levels()) {
            Level level = entry.level->settings();
            level.moves = kMoves;
            edits.emplace_back(entry.path, level);
        }
        editLevels(pack, "Edit levels", edits);
    };
    state.counters["openMiB"] = peakMiB();
    for ([[maybe_unused]] auto iteration : state) {
        const qint64 editing = longestPauseOf(pack, editAll);
        if (edited() != state.range()) state.SkipWithError("some levels were not changed");
        const qint64 undoing = longestPauseOf(pack, [&pack] { pack.history().undo(); });
        if (edited() != 0) state.SkipWithError("some levels were not changed back");
        state.counters["pauseMs"] = static_cast<double>(std::max(editing, undoing));
    }
    state.counters["peakMiB"] = peakMiB();
}
BENCHMARK(editPack)->Arg(20'000)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();

}  // namespace
}  // namespace mw
