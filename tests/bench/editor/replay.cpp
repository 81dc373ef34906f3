#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>

#include "app/io/level_files.h"
#include "app/io/replay_files.h"
#include "core/analysis/verify.h"
#include "core/modes/engine.h"
#include "tests/app/driver.h"
#include "tests/bench/pack/sample_pack.h"

namespace mw {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    QCoreApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Opens an endless 32x32 level, and saves a replay of random moves beside it.
QString saveRandomGame(Driver& editor, int colors, int count) {
    Level level = blankLevel(Mode::Swap, limits::kSide, limits::kSide);
    level.colors = colors;
    level.moves = 0;
    level.goals.clear();
    const auto game = Engine::create(level);
    game->deal(1);
    game->open();
    std::vector<Move> moves;
    for (Random random(1); std::ssize(moves) < count && game->isPlaying();) {
        const Action action = game->randomAction(random);
        moves.push_back(game->moveFor(action));
        game->play(action);
    }
    if (std::ssize(moves) < count || saveLevel(level, editor.path("level.json")) ||
        saveReplay(recordReplay(level, 1, moves), editor.path("replay.json")))
        qFatal("The replay could not be made.");
    editor.window().openPaths({editor.path("level.json")});
    return editor.path("replay.json");
}

/// In the real window: opens a replay, waits for the last of its moves, and jumps into the middle of 32 turns.
void openReplay(benchmark::State& state) {
    Driver editor;
    editor.workspace().setOption("difficulty.pause", true);
    const QString path = saveRandomGame(editor, static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["openMs"] = millisecondsOf([&] { editor.window().openPaths({path}); });
        PlaySession& play = *editor.document().play();
        state.counters["restMs"] = millisecondsOf([&] {
            while (play.isLoading()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
        const GameRecord& record = play.record();
        double slowest = 0;
        int mostSteps = 0;
        for (int turn = static_cast<int>(state.range(1)); turn > state.range(1) - 32; --turn) {
            const int steps = record.endOf(turn) - record.startOf(turn);
            slowest = std::max(slowest, millisecondsOf([&] { play.seek(record.endOf(turn) - steps / 2); }));
            mostSteps = std::max(mostSteps, steps);
        }
        state.counters["jumpMs"] = slowest;
        state.counters["mostSteps"] = mostSteps;
    }
    state.counters["peakMiB"] = peakMiB();
}
// With three colours, a turn runs to the cap of 100 rounds.
BENCHMARK(openReplay)
    ->Args({6, 100'000})
    ->Args({3, 64})
    ->ArgNames({"colors", "moves"})
    ->Iterations(1)
    ->Unit(benchmark::kSecond)
    ->UseRealTime();

}  // namespace
}  // namespace mw
