#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>

#include "app/io/level_files.h"
#include "tests/app/driver.h"

namespace mw {
namespace {

/// Notes when the win rate has been drawn from figures that are not stale.
class FreshFigures : public QObject {
public:
    explicit FreshFigures(Driver& editor) { editor.widget("difficulty.headline").installEventFilter(this); }

    bool eventFilter(QObject* headline, QEvent* event) override {
        if (event->type() == QEvent::Paint && !static_cast<QWidget*>(headline)->accessibleDescription().isEmpty())
            drawn = true;
        return false;
    }

    bool drawn = false;
};

void openSample(Driver& editor, const char* name) {
    editor.workspace().add(loadLevel(QStringLiteral(":/samples/%1.json").arg(name))->level);
    QTest::qWait(300);
}

void addSpread(benchmark::State& state, std::vector<double> seconds) {
    std::sort(seconds.begin(), seconds.end());
    state.counters["median_ms"] = seconds[seconds.size() / 2] * 1e3;
    state.counters["p95_ms"] = seconds[seconds.size() * 95 / 100] * 1e3;
}

/// From an edit until the panel has drawn figures for it. Each edit is a new deal, so that no figures are remembered,
/// and interrupts the games of the one before.
void firstFigures(benchmark::State& state, const char* sample) {
    Driver editor;
    openSample(editor, sample);
    FreshFigures figures(editor);
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        Level level = editor.level();
        ++level.seed;
        QElapsedTimer clock;
        clock.start();
        editor.document().edit("Deal", level);
        for (figures.drawn = false; !figures.drawn;) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        state.SetIterationTime(seconds.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e9));
    }
    addSpread(state, seconds);
}

/// The time to paint a cell and draw the window, in a stroke that enters a new cell every 50 ms.
void stroke(benchmark::State& state, bool paused) {
    Driver editor;
    openSample(editor, "ice-garden");
    if (paused) editor.run("difficulty.pause");
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        constexpr int kStroke = 7;
        const int count = static_cast<int>(seconds.size());
        const int stroke = count / kStroke;
        if (count % kStroke == 0) editor.workspace().chooseInk({.token = Token::tile(stroke % 6 + 1)});
        QEventLoop rest;
        QTimer::singleShot(50, &rest, &QEventLoop::quit);
        rest.exec();
        const QPoint point = editor.at({1 + stroke % 5, 1 + count % kStroke});
        QElapsedTimer clock;
        clock.start();
        if (count % kStroke == 0)
            editor.press(point);
        else
            editor.hover(point);
        if (count % kStroke == kStroke - 1) editor.release();
        QCoreApplication::sendPostedEvents();
        state.SetIterationTime(seconds.emplace_back(static_cast<double>(clock.nsecsElapsed()) / 1e9));
    }
    addSpread(state, seconds);
}

template <int Iterations>
void timeByHand(benchmark::internal::Benchmark* registered) {
    registered->Iterations(Iterations)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(firstFigures, swap, "ice-garden")->Apply(timeByHand<60>);
BENCHMARK_CAPTURE(firstFigures, blast, "crate-yard")->Apply(timeByHand<60>);
BENCHMARK_CAPTURE(firstFigures, battle, "wyrms-lair")->Apply(timeByHand<60>);
BENCHMARK_CAPTURE(firstFigures, link, "lantern-links")->Apply(timeByHand<60>);
BENCHMARK_CAPTURE(stroke, botPlaying, false)->Apply(timeByHand<140>);
BENCHMARK_CAPTURE(stroke, botPaused, true)->Apply(timeByHand<140>);

}  // namespace
}  // namespace mw
