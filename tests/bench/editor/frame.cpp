#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>

#include "tests/app/driver.h"

namespace mw {
namespace {

class FrameCounter : public QObject {
public:
    bool eventFilter(QObject* /*canvas*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) ++frames;
        return false;
    }

    std::size_t frames = 0;
};

/// From the mouse event that paints one cell until the window has drawn the level with its new highlights.
/// Strokes are one row long, so their presses and releases, with the undo step, are in the times too.
void frame(benchmark::State& state, Mode mode, bool holes) {
    const int side = static_cast<int>(state.range(0));
    Driver editor;
    Level level = blankLevel(mode, side, side);
    if (mode == Mode::Battle) level.battle = starterBattle(side);
    if (mode == Mode::Link) level.colors = 36;
    Document& document = editor.workspace().add(level);
    FrameCounter counter;
    editor.canvas().installEventFilter(&counter);
    QTest::qWait(300);

    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        const int count = static_cast<int>(seconds.size());
        const int stroke = count / side;
        const Cell cell{stroke * 2 % side, count % side};
        if (cell.column == 0) {
            // Half of the rows stay random, so that there is always something to deal.
            if (stroke % ((side + 1) / 2) == 0) document.history().setIndex(0);
            editor.workspace().chooseInk({.token = holes ? Token::hole() : Token::tile(stroke % 5 + 1)});
            QTest::qWait(1);
        }
        const QPoint point = editor.at(cell);
        const quint64 revision = document.revision();
        const std::size_t frames = counter.frames;
        QElapsedTimer clock;
        clock.start();
        if (cell.column == 0)
            editor.press(point);
        else
            editor.hover(point);
        if (cell.column + 1 == side) editor.release();
        do {
            QCoreApplication::processEvents(document.isAnalyzed() ? QEventLoop::AllEvents
                                                                  : QEventLoop::WaitForMoreEvents);
        } while (!document.isAnalyzed());
        QCoreApplication::sendPostedEvents();
        state.SetIterationTime(seconds.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e9));
        if (document.revision() == revision || counter.frames == frames) state.SkipWithError("Nothing was painted.");
    }
    std::sort(seconds.begin(), seconds.end());
    state.counters["median_ms"] = seconds[seconds.size() / 2] * 1e3;
    state.counters["p95_ms"] = seconds[seconds.size() * 95 / 100] * 1e3;
}

void onBothSizes(benchmark::internal::Benchmark* frames) {
    frames->Arg(9)->Arg(32)->Iterations(400)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(frame, swap, Mode::Swap, false)->Apply(onBothSizes);
BENCHMARK_CAPTURE(frame, holes, Mode::Swap, true)->Apply(onBothSizes);
BENCHMARK_CAPTURE(frame, blast, Mode::Blast, false)->Apply(onBothSizes);
BENCHMARK_CAPTURE(frame, battle, Mode::Battle, false)->Apply(onBothSizes);
BENCHMARK_CAPTURE(frame, link, Mode::Link, false)->Apply(onBothSizes);

}  // namespace
}  // namespace mw
