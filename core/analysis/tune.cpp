#include "core/analysis/tune.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/base/random.h"
#include "core/model/teams.h"

namespace mw {
namespace {

constexpr int kUnchangedStrength = 100;

class Tuner {
public:
    Tuner(const Level& level, const TuneOptions& options)
        : level_(level),
          options_(options),
          knob_(options.knob.value_or(knobsFor(level).front())),
          runs_(options.runs > 0                 ? options.runs
                : options.bot == BotKind::Expert ? 400
                                                 : 2'000),
          played_{.bot = options.bot, .threads = options.threads, .skill = options.skill, .stop = options.stop} {
        if (options.aimsAtPlayers) played_ = countingOptions(level, played_);
    }

    std::optional<Tuning> run() {
        Tuning tuning{.knob = knob_};
        if (knob_ == Knob::Moves) {
            tuning.before = moveBudget(level_);
            tuning.after = isOnePlaytestEnough() ? findMoveLimit() : tryMoveLimits();
        } else if (knob_ == Knob::Seconds) {
            tuning.before = level_.seconds;
            tuning.after = findTimeLimit();
        } else if (knob_ == Knob::EnemyStrength) {
            tuning.before = kUnchangedStrength;
            tuning.after = bisect(tuning.before, 2, 5'000);
        } else {
            tuning.before = level_.rules.difficulty;
            tuning.after = bisect(tuning.before, 0, 100);
        }
        tuning.level = withSetting(level_, knob_, tuning.after);
        done_ = kSearchShare;
        tuning.confirmation = measure(tuning.level, runs_, 1 - kSearchShare, kConfirming);
        if (isStopped()) return std::nullopt;
        tuning.rate = countedRate(tuning.level, played_, tuning.confirmation);
        // The error of a fit says nothing of whether a nearer setting exists.
        const Interval interval = tuning.rate.isPredicted
                                      ? intervalOf(std::llround(tuning.rate.rate * static_cast<double>(runs_)), runs_)
                                      : tuning.rate.interval;
        tuning.reached = options_.target >= interval.low - Tuning::kTolerance &&
                         options_.target <= interval.high + Tuning::kTolerance;
        return tuning;
    }

private:
    static constexpr double kSearchShare = 0.7;
    // Every trial uses the same seeds, so that luck does not blur the order of two settings.
    static constexpr int kSearching = 0;
    static constexpr int kConfirming = 1;

    bool isStopped() const { return options_.stop && options_.stop(); }

    Report measure(const Level& level, std::int64_t runs, double share, int seeds) {
        PlaytestOptions trial = played_;
        trial.runs = runs;
        trial.seed = Random(options_.seed).at(seeds);
        if (options_.progress)
            trial.progress = [&](const Report& report) {
                options_.progress(done_ + share * static_cast<double>(report.runs) / static_cast<double>(runs));
            };
        Report report = playtest(level, trial);
        done_ = std::min(kSearchShare, done_ + share);
        return report;
    }

    /// The nearest to the target, and among equals the nearest to the present limit.
    int nearestLimit(const Report& report, int last) const {
        const auto costOf = [&](int limit) {
            const double rate = countedRate(level_, played_, report, limit).rate;
            return std::tuple(std::abs(rate - options_.target), std::abs(limit - limitOf(level_)), limit);
        };
        auto best = costOf(1);
        for (int limit = 2; limit <= last; ++limit) best = std::min(best, costOf(limit));
        return std::get<2>(best);
    }

    /// With overtime, one playtest gives the rate at every time limit.
    int findTimeLimit() {
        played_.overtime = std::max(played_.overtime, 1);
        const Report report = measure(level_, runs_, kSearchShare, kSearching);
        const int slowestWin = static_cast<int>(report.winsBySeconds.size());
        if (slowestWin == 0) return level_.seconds;
        // Players may be predicted to need more than the bot ever does.
        return nearestLimit(report, std::clamp(2 * slowestWin, level_.seconds, limits::kSeconds));
    }

    /// One playtest with a generous limit gives the rate at every lower one. A few runs first find what is generous.
    int findMoveLimit() {
        constexpr double kHeadroom = 0.2;
        const int longest = std::max(kEndlessMoves / 2, moveBudget(level_));
        const Report pilot =
            measure(withMoveBudget(level_, longest), std::max<std::int64_t>(20, runs_ / 25), 0.1, kSearching);
        if (pilot.wins == 0) return moveBudget(level_);
        int enough = 1;
        while (pilot.winRateWithin(enough) < std::min(options_.target + kHeadroom, pilot.winRate())) ++enough;
        enough = std::min(longest, enough + enough / 4 + 2);
        played_.sweepsLimits = true;
        const Report swept = measure(withMoveBudget(level_, enough), runs_, kSearchShare - 0.1, kSearching);
        played_.sweepsLimits = false;
        return nearestLimit(swept, swept.lastMove);
    }

    /// A calibration was fitted on games at their own limit, and no sweep follows the expert's count of its moves.
    bool isOnePlaytestEnough() const {
        return played_.bot != BotKind::Expert && !predictsPlayers(level_, played_) && !runsClock(level_);
    }

    int tryMoveLimits() {
        constexpr int kUsualLimit = 25;
        const int present = moveBudget(level_);
        return bisect(present > 0 ? present : kUsualLimit, 1, std::max(kEndlessMoves / 2, present));
    }

    /// It starts from the present setting, and keeps that if none is nearer.
    int bisect(int setting, int low, int high) {
        constexpr int kSteps = 10;
        const bool isRatio = knob_ != Knob::LinkDifficulty;
        int best = setting;
        double bestMiss = 2;
        for (int step = 0; step < kSteps && low <= high && !isStopped(); ++step) {
            const Report report = measure(withSetting(level_, knob_, setting), std::max<std::int64_t>(20, runs_ / 2),
                                          kSearchShare / kSteps, kSearching);
            const double miss = countedRate(level_, played_, report).rate - options_.target;
            if (std::abs(miss) < bestMiss) std::tie(best, bestMiss) = std::pair(setting, std::abs(miss));
            if (miss == 0) break;
            const bool rises = (miss > 0) != (knob_ == Knob::Moves);
            (rises ? low : high) = setting + (rises ? 1 : -1);
            setting = isRatio ? static_cast<int>(std::lround(std::sqrt(low * high))) : (low + high) / 2;
        }
        return best;
    }

    const Level& level_;
    const TuneOptions& options_;
    Knob knob_;
    std::int64_t runs_;
    PlaytestOptions played_;
    double done_ = 0;
};

}  // namespace

Level withSetting(Level level, Knob knob, int setting) {
    if (knob == Knob::Moves) return setting == moveBudget(level) ? level : withMoveBudget(std::move(level), setting);
    if (knob == Knob::Seconds) return withLimit(std::move(level), setting);
    if (knob == Knob::LinkDifficulty) {
        level.rules.difficulty = setting;
        return level;
    }
    const auto scale = [setting](int& stat) {
        stat = static_cast<int>(std::clamp<std::int64_t>((std::int64_t{stat} * setting + 50) / 100, 1, limits::kCount));
    };
    for (Wave& wave : level.battle.waves)
        for (Enemy& enemy : wave.enemies) {
            scale(enemy.health);
            scale(enemy.attack);
            for (Phase& phase : enemy.phases) scale(phase.attack);
        }
    return level;
}

Level withMoveBudget(Level level, int moves) {
    const int seconds = std::min(limits::kSeconds, moves * level.rules.secondsPerMove);
    const bool secondsAreMoves = level.seconds > 0 && !runsClock(level);
    if (level.moves == 0 && secondsAreMoves) {
        level.seconds = seconds;
        return level;
    }
    level.moves = moves;
    if (secondsAreMoves) level.seconds = std::max(level.seconds, seconds);
    return level;
}

int limitOf(const Level& level) {
    return isTimed(level) ? level.seconds : moveBudget(level);
}

Level withLimit(Level level, int limit) {
    if (!isTimed(level)) return withMoveBudget(std::move(level), std::clamp(limit, 1, limits::kMoves));
    level.seconds = std::clamp(limit, 1, limits::kSeconds);
    return level;
}

std::vector<Knob> knobsFor(const Level& level) {
    const auto& waves = level.battle.waves;
    const auto& pieces = level.board.pieces;
    if (hasCombat(level.mode) &&
        std::any_of(waves.begin(), waves.end(), [](const Wave& wave) { return !wave.enemies.empty(); }))
        return {Knob::EnemyStrength, Knob::Moves};
    if (linksPairs(level.mode) &&
        std::any_of(pieces.begin(), pieces.end(), [](const Token& token) { return token.isRandom(); }))
        return isTimed(level) ? std::vector{Knob::Seconds, Knob::LinkDifficulty}
                              : std::vector{Knob::LinkDifficulty, Knob::Moves};
    return {isTimed(level) ? Knob::Seconds : Knob::Moves};
}

std::optional<Tuning> tune(const Level& level, const TuneOptions& options) {
    if (!options.team) return Tuner(level, options).run();
    std::optional<Tuning> tuning = Tuner(withHeroes(level, options.team->heroes), options).run();
    if (tuning) tuning->level.battle.heroes = level.battle.heroes;
    return tuning;
}

}  // namespace mw
