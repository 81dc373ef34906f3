#include "core/advice/retune.h"

#include <algorithm>
#include <cmath>

#include "core/advice/board_dials.h"
#include "core/advice/setting_dials.h"
#include "core/analysis/tune.h"
#include "core/model/pack.h"

namespace mw {
namespace {

Level withMovesInRange(const Level& level, const TuneLimits& allowed, const AdviceOptions& options) {
    const bool needsNone = level.moves == 0 && (level.seconds > 0 || knobsFor(level).front() != Knob::Moves);
    // A link board needs a move for each pair, whatever suits the other modes.
    if (allowed.mostMoves == 0 || needsNone || linksPairs(level.mode)) return level;
    const int moves = level.moves == 0 ? allowed.mostMoves : level.moves;
    const Level inRange =
        withSetting(level, Knob::Moves, std::max({1, allowed.leastMoves, std::min(moves, allowed.mostMoves)}));
    return options.mayChange(level, inRange) ? inRange : level;
}

std::vector<Dial> tuningDials(const Level& level, const TuneLimits& allowed) {
    std::vector<Dial> dials = settingDials(level, allowed);
    for (const Copies& copies : copiesIn(level))
        if (Dial dial = hitsDial(level, copies, Zone::Lowest, allowed.mostHits, allowed.mostHits); dial.low < dial.high)
            dials.push_back(std::move(dial));
    std::stable_partition(dials.begin(), dials.end(), std::not_fn(isDrastic));
    return dials;
}

/// Turns one dial at a time, each time the one that gets there with the least change, or else the furthest for its
/// size.
class Retuner {
public:
    Retuner(const Level& level, const TuneLimits& allowed, double target, const AdviceOptions& options)
        : original_(level),
          start_(withMovesInRange(level, allowed, options)),
          dials_(heldDials(tuningDials(start_, allowed), start_, options)),
          settings_(dials_.size()),
          target_(target),
          options_(options) {}

    std::optional<Retuning> run(Thoroughness thoroughness) {
        constexpr int kConfirmingRuns = 2'000;
        search({SeedSet::Searching, 500, 0.03, thoroughness}, 0, 0.6);
        search(
            {SeedSet::Polishing, thoroughness == Thoroughness::Smallest ? 2'000 : 1'300, 0.018, Thoroughness::Gentlest},
            0.6, 0.9);
        Retuning result{build(settings_)};
        result.confirmation = measure(result.level, options_, SeedSet::Confirming, kConfirmingRuns);
        if (options_.isStopped()) return std::nullopt;
        const std::int64_t runs = result.confirmation.report.runs;
        const Interval noise = intervalOf(std::llround(result.confirmation.rate() * static_cast<double>(runs)), runs);
        result.reached = target_ >= noise.low - Tuning::kTolerance && target_ <= noise.high + Tuning::kTolerance;
        describe(result);
        return result;
    }

private:
    struct Pass {
        SeedSet seeds;
        int mostRuns;
        double tolerance;
        Thoroughness thoroughness;
    };
    struct Turn {
        std::size_t dial;
        Setting setting;
        bool reaches;
        double merit;
    };

    Level build(const std::vector<int>& settings) const {
        Level level = start_;
        for (std::size_t dial = 0; dial < dials_.size(); ++dial)
            if (settings[dial] != 0) level = dials_[dial].turn(std::move(level), settings[dial]);
        return level;
    }

    double rateOf(const std::vector<int>& settings, const Pass& pass) const {
        return measureAgainst(target_, build(settings), options_, pass.seeds, pass.mostRuns).rate();
    }

    std::optional<Turn> tryDial(std::size_t dial, double rate, const Pass& pass) const {
        constexpr double kLeastGain = 0.01;
        std::vector<int> settings = settings_;
        const Setting found =
            nearestSetting(dials_[dial], {settings_[dial], rate}, target_, pass.tolerance, [&](int value) {
                settings[dial] = value;
                return rateOf(settings, pass);
            });
        const double miss = std::abs(found.rate - target_);
        const double gain = std::abs(rate - target_) - miss;
        if (gain < kLeastGain) return std::nullopt;
        const double size = dials_[dial].sizeOf(found.value) - dials_[dial].sizeOf(settings_[dial]);
        const bool reaches = miss <= pass.tolerance;
        return Turn{dial, found, reaches, reaches ? -size : gain / std::max(0.02, size)};
    }

    std::optional<Turn> bestTurn(double rate, const Pass& pass) const {
        std::optional<Turn> best;
        for (std::size_t dial = 0; dial < dials_.size() && !options_.isStopped(); ++dial) {
            const bool isSettled = best && best->reaches;
            if (isSettled && (pass.thoroughness == Thoroughness::Gentlest || dials_[dial].sizeOf(1) >= -best->merit))
                continue;
            const std::optional<Turn> turn = tryDial(dial, rate, pass);
            if (turn && (!best || std::pair(turn->reaches, turn->merit) > std::pair(best->reaches, best->merit)))
                best = turn;
        }
        return best;
    }

    /// A number of colours changes so much that one step can carry the rate further past the target than it was short,
    /// and a level that is never or always won shows no gain from anything less.
    bool leap(double rate) {
        const int way = rate > target_ ? 1 : -1;
        for (std::size_t dial = 0; dial < dials_.size(); ++dial) {
            const int next = settings_[dial] + way;
            if (dials_[dial].kind != Dial::Kind::Colors || next < dials_[dial].low || next > dials_[dial].high)
                continue;
            settings_.assign(settings_.size(), 0);
            settings_[dial] = next;
            dials_[dial].low = way > 0 ? next : dials_[dial].low;
            dials_[dial].high = way > 0 ? dials_[dial].high : next;
            return true;
        }
        return false;
    }

    void search(const Pass& pass, double from, double to) {
        constexpr int kMostTurns = 8;
        double rate = rateOf(settings_, pass);
        std::pair nearest(std::abs(rate - target_), settings_);
        for (int turns = 0; turns < kMostTurns && std::abs(rate - target_) > pass.tolerance && !options_.isStopped();
             ++turns) {
            options_.tell(to - (to - from) / (1 + turns));
            if (const std::optional<Turn> turn = bestTurn(rate, pass)) {
                settings_[turn->dial] = turn->setting.value;
                rate = turn->setting.rate;
            } else if (std::abs(rate - target_) > 2 * pass.tolerance && leap(rate)) {
                rate = rateOf(settings_, pass);
            } else {
                break;
            }
            nearest = std::min(nearest, {std::abs(rate - target_), settings_});
        }
        settings_ = nearest.second;
    }

    void describe(Retuning& result) const {
        if (const int moves = result.level.moves; moves != original_.moves)
            result.changes.push_back(original_.moves == 0 ? "Set a limit of " + std::to_string(moves) + " moves"
                                                          : sayMoves(original_.moves, moves));
        for (std::size_t index = 0; index < dials_.size(); ++index) {
            const Dial& dial = dials_[index];
            if (settings_[index] == 0 || (dial.kind == Dial::Kind::Limit && start_.moves > 0)) continue;
            result.changes.push_back(dial.say(settings_[index]));
            if (dial.cells) result.cells = united(result.cells, dial.cells(settings_[index]));
        }
    }

    const Level& original_;
    Level start_;
    std::vector<Dial> dials_;
    std::vector<int> settings_;
    double target_;
    const AdviceOptions& options_;
};

}  // namespace

TuneLimits tuneLimitsOf(const Level& level) {
    return level.pack ? level.pack->tuneLimits.value_or(TuneLimits{}) : TuneLimits{};
}

std::optional<Retuning> tuneWithin(const Level& level, const TuneLimits& allowed, double target,
                                   const AdviceOptions& options, Thoroughness thoroughness) {
    return Retuner(level, allowed, target, options).run(thoroughness);
}

}  // namespace mw
