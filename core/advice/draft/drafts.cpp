#include "core/advice/draft/drafts.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/advice/draft/composer.h"
#include "core/advice/likeness.h"
#include "core/advice/retune.h"
#include "core/analysis/problems.h"
#include "core/analysis/sums.h"
#include "core/analysis/tune.h"

namespace mw {
namespace {

/// A battle, a link board and a level that has only a time keep the limit of their model.
bool isTunedByMoves(const Level& level) {
    return knobsFor(level).front() == Knob::Moves && !linksPairs(level.mode) && (level.moves > 0 || level.seconds == 0);
}

/// Obstacles do little to such a level, so it is made lighter or heavier by its counts alone, and by any factor.
bool asksOnlyForCounts(const Level& level) {
    return !level.goals.empty() && isTunedByMoves(level) &&
           std::all_of(level.goals.begin(), level.goals.end(), [&](const Goal& goal) {
               return goal.type == GoalType::Score ||
                      (goal.type == GoalType::Collect && findElement(level, goal.target) == nullptr);
           });
}

Level withCountsScaled(Level level, double factor) {
    const auto scale = [factor](int& count) {
        if (count == 0) return;
        const int exact = static_cast<int>(std::clamp<double>(count * factor, 1, limits::kCount));
        count = exact >= 1'000 ? exact / 100 * 100 : exact;
    };
    for (Goal& goal : level.goals)
        if (findElement(level, goal.target) == nullptr) scale(goal.count);
    // They keep their places beside a score goal, until tuning sets them anew.
    for (int& star : level.stars) scale(star);
    return level;
}

class Drafter {
public:
    Drafter(std::span<const Level> models, const DraftBrief& brief, const AdviceOptions& options)
        : models_(models), brief_(brief), options_(options), hefts_(models.size(), 1) {
        options_.progress = {};
        for (const Level& level : models) taken_.emplace_back(level);
        for (const Level& level : brief.others) taken_.emplace_back(level);
        for (std::size_t index = 0;
             index < (brief.locked.empty() ? models.size() : std::min<std::size_t>(1, models.size())); ++index)
            if (suits(models[index])) suitable_.push_back(index);
        Random(options.seed).shuffle(suitable_);
    }

    std::optional<Draft> draft(std::size_t place) {
        constexpr int kMostLayouts = 400;
        constexpr int kMostTunings = 8;
        // The models take turns, and each gets a few tries, so that a pack's variety comes through.
        constexpr int kTriesAModel = 12;
        const double target = brief_.targets[place];
        int tunings = 0;
        for (int tries = 0;
             tries < kMostLayouts && tunings < kMostTunings && !suitable_.empty() && !options_.isStopped(); ++tries) {
            if (tries % kTriesAModel == 0) ++turn_;
            const std::size_t model = suitable_[turn_ % suitable_.size()];
            Chance chance(Random(options_.seed).at(++layouts_));
            const bool byCounts = asksOnlyForCounts(models_[model]);
            Level level = composeLevel(models_[model], models_, brief_, byCounts ? 1 : hefts_[model], chance);
            if (byCounts) level = withCountsScaled(std::move(level), hefts_[model]);
            if (options_.asSaved) {
                std::optional<Level> saved = options_.asSaved(level);
                if (!saved || !hasWinCondition(*saved)) continue;
                level = std::move(*saved);
            }
            const double needed = leastDifference(tries);
            if (!isNew(level, needed + 0.02) || !findProblems(level, {.playtests = false}).empty() ||
                !setRoughLimit(level, target, hefts_[model], byCounts))
                continue;
            ++tunings;
            std::optional<Draft> made = tuned(level, target);
            if (!made || !isNew(made->level, needed)) continue;
            made->place = place;
            taken_.emplace_back(made->level);
            return made;
        }
        return std::nullopt;
    }

private:
    static constexpr double kMostShuffled = 0.15;

    bool suits(const Level& model) const {
        if ((brief_.mode && model.mode != *brief_.mode) || !hasWinCondition(model)) return false;
        const std::vector<std::string> cast = castOf(model);
        return !brief_.elements || brief_.elements->empty() || models_.size() == 1 ||
               std::find_first_of(cast.begin(), cast.end(), brief_.elements->begin(), brief_.elements->end()) !=
                   cast.end();
    }

    /// A quarter of the cells, and less where that proves impossible, as on boards with little painted.
    double leastDifference(int tries) const {
        const Board& board = models_.front().board;
        const double free = 1 - static_cast<double>(brief_.locked.size()) / (board.width() * board.height());
        return free * (brief_.relatives ? 0.12 : 0.25) * (tries < 150 ? 1 : tries < 300 ? 0.8 : 0.4);
    }

    bool savesWhole(const Level& level) const { return !options_.asSaved || options_.asSaved(level) == level; }

    bool isNew(const Level& level, double needed) const {
        const Sketch sketch(level);
        return std::all_of(taken_.begin(), taken_.end(),
                           [&](const Sketch& it) { return differenceOf(sketch, it) >= needed; });
    }

    /// A few long games tell the limit that a layout wants. One that wants a limit far out of range is dropped, and the
    /// next layout of its model is made lighter or heavier.
    bool setRoughLimit(Level& level, double target, double& heft, bool byCounts) const {
        constexpr int kPilotRuns = 40;
        if (!isTunedByMoves(level)) return true;
        const int longest = std::min(limits::kMoves, brief_.mostMoves * 3 / 2);
        const Report pilot = measure(withMoveBudget(level, longest), options_, SeedSet::Searching, kPilotRuns).report;
        int moves = 1;
        while (moves < longest && pilot.winRateWithin(moves) < target) ++moves;
        const double middle = (brief_.leastMoves + brief_.mostMoves) / 2.0;
        const bool isInRange = moves >= brief_.leastMoves - 1 && moves <= brief_.mostMoves + 1;
        if (!isInRange && byCounts) heft = std::clamp(heft * std::min(middle / moves, 4.0), 1e-3, 1e3);
        if (!isInRange && !byCounts)
            heft = std::clamp(heft * std::sqrt(std::clamp(middle / moves, 0.7, 1.7)), 0.4, 3.0);
        level = withMoveBudget(level, std::clamp(moves, brief_.leastMoves, brief_.mostMoves));
        return isInRange && ratio(pilot.runsShuffled, pilot.runs) <= 2 * kMostShuffled;
    }

    std::optional<Draft> tuned(const Level& level, double target) const {
        constexpr double kMostOff = 0.025;
        TuneLimits allowed = tuneLimitsOf(level);
        allowed.leastMoves = isTunedByMoves(level) ? brief_.leastMoves : 0;
        allowed.mostMoves = isTunedByMoves(level) ? brief_.mostMoves : 0;
        allowed.enemies = allowed.time = 400;
        allowed.mostColors = allowed.colorWeights = 0;
        if (!brief_.locked.empty()) allowed.mostHits = allowed.timers = 0;
        std::optional<Retuning> tuning = tuneWithin(level, allowed, target, options_, Thoroughness::Gentlest);
        if (!tuning) return std::nullopt;
        const Report& report = tuning->confirmation.report;
        if (std::abs(tuning->confirmation.rate() - target) > kMostOff ||
            ratio(report.runsShuffled, report.runs) > kMostShuffled)
            return std::nullopt;
        Draft made{0, std::move(tuning->level), tuning->confirmation.counted, report.runs};
        made.level.targetWinRate = static_cast<int>(std::lround(100 * target));
        if (!savesWhole(made.level)) return std::nullopt;
        if (Level starred = made.level; starred.stars != std::array<int, 3>{}) {
            starred.stars = report.suggestedStars();
            // In some games a star is the goal too.
            if (savesWhole(starred)) made.level = std::move(starred);
        }
        return findProblems(made.level, {.stop = options_.stop}).empty() ? std::optional(std::move(made))
                                                                         : std::nullopt;
    }

    std::span<const Level> models_;
    const DraftBrief& brief_;
    AdviceOptions options_;
    std::vector<double> hefts_;  ///< By model.
    std::vector<std::size_t> suitable_;
    std::vector<Sketch> taken_;
    std::size_t turn_ = 0;
    std::uint64_t layouts_ = 0;
};

}  // namespace

std::optional<std::vector<Draft>> draftLevels(std::span<const Level> models, const DraftBrief& brief,
                                              const AdviceOptions& options,
                                              const std::function<void(const Draft&)>& found) {
    Drafter drafter(models, brief, options);
    std::vector<Draft> drafts;
    for (std::size_t place = 0; place < brief.targets.size(); ++place) {
        options.tell(static_cast<double>(place) / static_cast<double>(brief.targets.size()));
        std::optional<Draft> draft = drafter.draft(place);
        if (options.isStopped()) return std::nullopt;
        if (!draft) continue;
        if (found) found(*draft);
        drafts.push_back(std::move(*draft));
    }
    return drafts;
}

std::vector<std::string> elementsIn(std::span<const Level> models) {
    std::map<std::string, int> uses;
    for (const Level& model : models)
        for (const std::string& name : castOf(model)) ++uses[name];
    std::vector<std::string> names;
    names.reserve(uses.size());
    for (const auto& use : uses) names.push_back(use.first);
    std::stable_sort(names.begin(), names.end(),
                     [&](const std::string& a, const std::string& b) { return uses[a] > uses[b]; });
    return names;
}

}  // namespace mw
