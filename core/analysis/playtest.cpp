#include "core/analysis/playtest.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>

#include "core/analysis/bot.h"
#include "core/analysis/follower.h"
#include "core/analysis/parallel.h"
#include "core/analysis/player/limit_sweep.h"
#include "core/analysis/stopwatch.h"
#include "core/analysis/tune.h"
#include "core/rules/goals.h"

namespace mw {
namespace {

constexpr int kWholePercent = 100;

std::int64_t& countOf(Report& report, Loss loss) {
    switch (loss) {
    case Loss::OutOfMoves: return report.outOfMoves;
    case Loss::NoMove: return report.deadEnds;
    case Loss::HeroesDead: return report.defeats;
    case Loss::Timer: return report.timeouts;
    case Loss::OutOfTime: return report.outOfTime;
    case Loss::None: break;
    }
    return report.unfinished;
}

template <class S>
typename S::Cells leftOverCells(const Position<S>& now) {
    const bool wantsAll = linksPairs(now.plan.level.mode) && now.plan.catalog.goals.empty();
    return wantsAll ? now.state.colors.tiles : goalCells(now.plan, now.state);
}

/// One thread's runs, and their report since it was last taken.
class Runner {
public:
    Runner(const Engine& compiled, const PlaytestOptions& options)
        : options_(options),
          game_(compiled.clone()),
          level_(game_->level()),
          bot_(options.bot, compiled, options.stop, options.skill),
          report_(emptyReport(level_, options)),
          follower_(*game_, report_.course),
          cleared_(options.heatMaps ? compiled.tables().geometry.size() : 0),
          leftOver_(cleared_) {
        if (options.sweepsLimits && options.bot == BotKind::Player && report_.moveLimit > 0 && !runsClock(level_))
            sweep_.emplace(withMoveBudget(level_, report_.lastMove), options.skill, options.stop);
        if (!runsClock(level_)) return;
        std::vector<double> paces = options.otherPaces;
        paces.insert(paces.begin(), options.pace);
        stopwatch_.emplace(*game_, options.bot, options.skill, paces);
    }

    static Report emptyReport(const Level& level, const PlaytestOptions& options) {
        Report report{.moveLimit = moveBudget(level)};
        report.lastMove = report.moveLimit == 0 ? kEndlessMoves : report.moveLimit + options.overtime;
        if (isTimed(level)) {
            report.timeLimit = level.seconds;
            report.lastSecond = options.overtime > 0 ? limits::kSeconds : level.seconds;
            report.secondsPerMove = level.rules.secondsPerMove;
            report.winsAtOtherPaces.resize(options.otherPaces.size());
            if (report.moveLimit > 0) report.lastMove = report.moveLimit;
        }
        report.goals.resize(level.goals.size());
        if (hasCombat(level.mode)) report.waves.resize(level.battle.waves.size());
        return report;
    }

    /// Returns the game's seed.
    std::uint64_t begin(std::int64_t run) {
        const std::uint64_t seed = seedFor(level_, seedOfRun(run));
        bot_.beginGame(seedOfRun(run));
        if (stopwatch_) stopwatch_->beginGame(seedOfRun(run));
        game_->deal(seed);
        game_->open();
        return seed;
    }

    /// Calls `played(action)` after each. Says whether it got to the end without being stopped.
    template <class Played>
    bool playOn(Played played) {
        // A random move is often quicker than asking.
        const int askingMask = options_.bot == BotKind::Random ? 31 : 0;
        for (const Tally& tally = game_->tally();
             tally.status == Status::Playing &&
             tally.movesPlayed < report_.lastMove + std::min(tally.movesGained, kEndlessMoves);) {
            if ((tally.movesPlayed & askingMask) == askingMask && options_.stop && options_.stop()) return false;
            const Action action = bot_.choose(*game_);
            if (stopwatch_)
                lastTimed_ = stopwatch_->play(action);
            else
                game_->play(action);
            if (tally.loss != Loss::OutOfTime) played(action);
        }
        return true;
    }

    std::vector<Move> movesOfGame() {
        std::vector<Move> moves;
        playOn([&](Action action) { moves.push_back(stopwatch_ ? lastTimed_ : game_->moveFor(action)); });
        if (game_->tally().loss == Loss::OutOfTime) moves.push_back(lastTimed_);
        return moves;
    }

    bool play(std::int64_t run) {
        if (options_.stop && options_.stop()) return false;
        const std::uint64_t seed = begin(run);
        if (sweep_ && !sweep_->play(seed, Random(seedOfRun(run), Stream::Bot), report_.winsByLimit)) return false;
        noteWave();
        follows_ = run < options_.followedRuns;
        if (follows_) follower_.begin(run);
        const bool watches = follows_ || options_.heatMaps || !report_.waves.empty();
        if (!(watches ? playOn([&](Action action) { watch(action); }) : playOn([](Action) {}))) return false;
        noteEnd(run);
        const bool wonInTime = game_->tally().status == Status::Won;
        if (!report_.isTimed())
            game_->extend(options_.overtime);
        else if (options_.overtime > 0)
            stopwatch_->playOvertime();
        if (!playOn([](Action) {})) return false;
        const Tally& tally = game_->tally();
        report_.movesPlayed += tally.movesPlayed;
        if (tally.status != Status::Won) return true;
        if (report_.isTimed()) countSecondsNeeded(run);
        if (wonInTime || !report_.isTimed())
            count(report_.winsByMoves, std::max(0, tally.movesPlayed - tally.movesGained), run);
        return true;
    }

    bool hasWon() const { return game_->tally().status == Status::Won; }

    Report takeReport() {
        if (options_.heatMaps) {
            report_.cleared = takeGrid(cleared_);
            report_.leftOver = takeGrid(leftOver_);
        }
        return std::exchange(report_, emptyReport(level_, options_));
    }

private:
    std::uint64_t seedOfRun(std::int64_t run) const {
        return Random(options_.seed, Stream::Runs).at(static_cast<std::uint64_t>(run)) & limits::kSeed;
    }

    static void count(std::vector<Report::Bucket>& buckets, int index, std::int64_t run) {
        if (index >= std::ssize(buckets)) buckets.resize(index + 1);
        buckets[index].add({1, run});
    }

    void countSecondsNeeded(std::int64_t run) {
        for (std::size_t pace = 0; pace <= report_.winsAtOtherPaces.size(); ++pace)
            if (const std::int64_t seconds = stopwatch_->secondsNeeded(pace); seconds <= limits::kSeconds)
                count(pace == 0 ? report_.winsBySeconds : report_.winsAtOtherPaces[pace - 1], static_cast<int>(seconds),
                      run);
    }

    /// Of the goal that is furthest from met, or of the enemies' health or the link tiles.
    int percentLeft() const {
        std::int64_t worst = 0;
        const auto consider = [&](std::int64_t left, std::int64_t total) {
            worst = std::max(worst, left * kWholePercent / std::max<std::int64_t>(1, total));
        };
        for (std::size_t goal = 0; goal < report_.goals.size(); ++goal)
            consider(game_->progress(goal).remaining, game_->progress(goal).total);
        if (linksPairs(level_.mode)) consider(outlookOf(*game_).tiles, std::ssize(game_->tables().streams.order));
        if (hasCombat(level_.mode)) {
            std::int64_t enemies = 0;
            for (const Wave& wave : level_.battle.waves) enemies += std::ssize(wave.enemies);
            consider(outlookOf(*game_).enemyHealth, enemies * Outlook::kFullBar);
        }
        return static_cast<int>(std::min<std::int64_t>(worst, kWholePercent));
    }

    /// Adds 1 for each of the cells that `select` finds in the position.
    void countCells(std::vector<std::int64_t>& counts, const auto& select) const {
        std::visit([&](const auto& now) { select(now).forEach([&](int cell) { ++counts[cell]; }); }, game_->position());
    }

    void noteWave() {
        wave_ = game_->wave();
        if (!report_.waves.empty()) ++report_.waves[wave_].reached;
    }

    void watch(Action action) {
        if (follows_) follower_.played(action);
        if (options_.heatMaps) countCells(cleared_, [](const auto& now) { return now.state.clearedThisTurn; });
        if (report_.waves.empty()) return;
        report_.waves[wave_].moves += action.costsMove() ? 1 : 0;
        if (game_->wave() != wave_) noteWave();
    }

    void noteEnd(std::int64_t run) {
        const Tally& tally = game_->tally();
        const bool won = tally.status == Status::Won;
        ++report_.runs;
        report_.shuffles += tally.shuffles;
        report_.runsShuffled += tally.shuffles > 0 ? 1 : 0;
        report_.specialsMade += tally.feats.specialsMade;
        report_.specialsFired += tally.feats.specialsFired;
        report_.combinations += tally.feats.combinations;
        report_.cascades += tally.feats.cascades;
        if (follows_) follower_.end();
        report_.scores.add(tally.score);
        if (!report_.best || std::pair(won, tally.score) > std::pair(report_.best->won, report_.best->score))
            report_.best = {won, tally.score, run};
        if (!won) return noteLoss(run);
        ++report_.wins;
        report_.timeToWin += tally.clock.now;
        if (report_.isTimed()) report_.timeLeft += tally.clock.deadline - tally.clock.now;
        report_.winningScores.add(tally.score);
    }

    void noteLoss(std::int64_t run) {
        ++countOf(report_, game_->tally().loss);
        if (!report_.waves.empty()) ++report_.waves[wave_].lost;
        if (options_.heatMaps) countCells(leftOver_, [](const auto& now) { return leftOverCells(now); });
        unsigned failed = 0;
        for (std::size_t goal = 0; goal < report_.goals.size(); ++goal) {
            const std::int64_t left = game_->progress(goal).remaining;
            report_.goals[goal].failed += left > 0 ? 1 : 0;
            report_.goals[goal].remaining += left;
            failed |= left > 0 ? 1U << goal : 0;
        }
        if (std::has_single_bit(failed)) ++report_.goals[std::countr_zero(failed)].alone;
        count(report_.lossesByProgress, percentLeft(), run);
    }

    Grid<std::int64_t> takeGrid(std::vector<std::int64_t>& counts) const {
        Grid<std::int64_t> grid(level_.board.width(), level_.board.height());
        for (const Cell cell : grid.cells())
            grid[cell] = std::exchange(counts[game_->tables().geometry.indexOf(cell)], 0);
        return grid;
    }

    const PlaytestOptions& options_;
    std::unique_ptr<Engine> game_;
    const Level& level_;
    Bot bot_;
    std::optional<LimitSweep> sweep_;
    std::optional<Stopwatch> stopwatch_;
    Move lastTimed_;
    Report report_;
    Follower follower_;
    std::vector<std::int64_t> cleared_;
    std::vector<std::int64_t> leftOver_;
    int wave_ = 0;
    bool follows_ = false;  ///< This run.
};

}  // namespace

bool hasWinCondition(const Level& level) {
    const auto& waves = level.battle.waves;
    const auto hasEnemies = [](const Wave& wave) { return !wave.enemies.empty(); };
    return !level.goals.empty() || linksPairs(level.mode) ||
           (hasCombat(level.mode) && std::any_of(waves.begin(), waves.end(), hasEnemies));
}

Report playtest(const Level& level, const PlaytestOptions& options) {
    const auto compiled = Engine::create(level);
    Report total = Runner::emptyReport(level, options);
    const int workers = static_cast<int>(std::clamp<std::int64_t>(options.runs, 1, workersFor(options.threads)));
    // Small enough to share the work evenly and to report soon, and large enough that adding up costs nothing.
    const std::int64_t batch =
        std::clamp<std::int64_t>(options.runs / workers / 100, 1, options.bot == BotKind::Random ? 1'000 : 20);
    std::atomic<std::int64_t> next = 0;
    std::mutex adding;
    inParallel(workers, [&](int /*worker*/) {
        Runner runner(*compiled, options);
        for (std::int64_t first = next.fetch_add(batch); first < options.runs; first = next.fetch_add(batch)) {
            for (std::int64_t run = first; run < std::min(options.runs, first + batch); ++run)
                if (!runner.play(run)) return;
            const Report part = runner.takeReport();
            const std::lock_guard lock(adding);
            total += part;
            if (options.progress) options.progress(total);
        }
    });
    return total;
}

std::vector<bool> outcomesOf(const Level& level, const PlaytestOptions& options, std::int64_t first) {
    const auto compiled = Engine::create(level);
    Runner runner(*compiled, options);
    std::vector<bool> outcomes;
    for (std::int64_t run = first; run < first + options.runs; ++run) {
        runner.begin(run);
        if ((options.stop && options.stop()) || !runner.playOn([](Action) {})) break;
        outcomes.push_back(runner.hasWon());
    }
    return outcomes;
}

PlayedGame gameOfRun(const Level& level, const PlaytestOptions& options, std::int64_t run) {
    const auto compiled = Engine::create(level);
    Runner runner(*compiled, options);
    PlayedGame game{runner.begin(run)};
    game.moves = runner.movesOfGame();
    return game;
}

}  // namespace mw
