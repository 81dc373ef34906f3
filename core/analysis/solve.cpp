#include "core/analysis/solve.h"

#include <algorithm>

#include "core/analysis/beam.h"
#include "core/analysis/parallel.h"
#include "core/modes/link/clearance.h"
#include "core/modes/link/link_rules.h"

namespace mw {
namespace {

/// Runs beam searches until the budget is spent or one has seen everything.
class Solver {
public:
    Solver(const Level& level, const SolveOptions& options) : options_(options), start_(Engine::create(level)) {
        start_->deal(previewSeed(level));
        start_->open();
        solution_.score = start_->tally().score;
    }

    Solution solve() {
        if (!linksPairs(start_->level().mode) || !settleByClearance()) widen();
        return solution_;
    }

private:
    bool seeksWin() const { return options_.objective == Objective::Win; }

    double budgetUsed(std::int64_t moreNodes = 0) const {
        const double ofNodes =
            options_.nodes > 0 ? static_cast<double>(nodes_ + moreNodes) / static_cast<double>(options_.nodes) : 0;
        const double used = std::max(ofNodes, options_.timeUsed ? options_.timeUsed() : 0);
        if (options_.progress) options_.progress(used);
        return used;
    }

    /// Emptying a link board has a search of its own, which can prove far more than a beam.
    bool settleByClearance() {
        const Level& level = start_->level();
        const bool mustEmpty = mustEmptyBoard(level);
        const bool isOnlyWay = mustEmpty && !level.rules.shuffle && seeksWin();
        const double share = isOnlyWay ? 1 : 0.5;
        const Clearance clearance =
            findClearance(level, previewSeed(level), {options_.nodes, [&] { return budgetUsed() >= share; }});
        solution_.leftover = clearance.leftover;
        const int budget = moveBudget(level);
        const bool tooFewMoves =
            budget > 0 && 2 * budget < outlookOf(*start_).tiles && start_->tables().usesOnly(kPairKeepingMechanics);
        if (isOnlyWay && (clearance.proof == Deal::Proof::Unsolvable || tooFewMoves)) {
            solution_.result = Deal::Proof::Unsolvable;
            return true;
        }
        if (clearance.proof != Deal::Proof::Solved) return isOnlyWay;

        const auto game = start_->clone();
        std::vector<Move> played;
        for (const Move& move : clearance.solution) {
            if (game->refusal(move)) break;
            game->play(game->actionFor(move));
            played.push_back(move);
        }
        if (game->tally().status != Status::Won) return false;
        solution_ = {Deal::Proof::Solved, played, game->tally().score};
        found_ = true;
        return mustEmpty || (seeksWin() && options_.takesAnyWin);
    }

    /// `beam` began after the first `prefix` actions of the best line. Says whether it is the best now.
    bool keep(const BeamResult& beam, std::size_t prefix = 0) {
        const bool ends = beam.status != Status::Playing;
        const bool better = seeksWin()
                                ? beam.status == Status::Won && (!found_ || beam.moves < fewestMoves_)
                                : !found_ || std::pair(ends, beam.score) >= std::pair(bestEnds_, solution_.score);
        if (!better) return false;
        found_ = true;
        bestEnds_ = ends;
        fewestMoves_ = beam.moves;
        solution_.result = beam.status == Status::Won ? Deal::Proof::Solved : Deal::Proof::Unknown;
        solution_.score = beam.score;
        solution_.moves.resize(prefix);
        if (beam.status == Status::Won) solution_.leftover.clear();
        for (const Action action : beam.line) solution_.moves.push_back(start_->moveFor(action));
        return true;
    }

    int widest(std::size_t steps) const {
        constexpr std::size_t kMemory = 600'000'000;
        return static_cast<int>(kMemory / (2 * start_->stateSize() + 8 * (steps + 16)));
    }

    void widen() {
        constexpr double kGrowth = 10;
        constexpr int kEndless = 1'000;
        constexpr int kLateGrowth = 20;
        const bool dwindles = !seeksWin() && !start_->tables().uses(Mechanic::Refills);
        const double refinements = dwindles ? 100 : 60;
        const int limit = moveBudget(start_->level());
        BeamOptions beam{
            .objective = options_.objective,
            .mostMoves = limit > 0 && !start_->tables().uses(Mechanic::Behaviors) ? limit : std::max(limit, kEndless),
            .workers = workersFor(options_.threads)};
        // The narrowest search may pass a budget of nodes, so that there is an answer. Only the time stops it.
        beam.interrupt = [&] { return options_.timeUsed && options_.timeUsed() >= 1; };
        for (bool first = true;; first = false) {
            if (!first) beam.stop = [&](std::int64_t nodes) { return budgetUsed(nodes) >= 1; };
            const double before = budgetUsed();
            const BeamResult result = searchBeam(*start_, beam);
            nodes_ += result.nodes;
            keep(result);
            if (result.stopped || (found_ && seeksWin() && options_.takesAnyWin)) return;
            if (!result.narrowed) {
                solution_.optimal = found_ && (seeksWin() || !result.cutShort);
                if (seeksWin() && !found_ && !result.cutShort) solution_.result = Deal::Proof::Unsolvable;
                return;
            }
            if (seeksWin() && found_) beam.mostMoves = std::max(1, std::min(beam.mostMoves, fewestMoves_ - 1));

            // Cost grows in step with width. The last search gets all that is left, less a margin.
            const double after = budgetUsed();
            double affordable =
                after > before ? 0.85 * (1 - after) / (after - before) : kGrowth * kGrowth * refinements;
            if (!seeksWin()) affordable /= refinements;
            const bool isLast = affordable < 3 * kGrowth;
            const int width = static_cast<int>(
                std::clamp<double>(beam.width * (isLast ? affordable : kGrowth), 1, widest(result.line.size())));
            const bool grows = width > beam.width + beam.width / 5;
            beam.width = width;
            if (dwindles) beam.widest = kLateGrowth * std::min(width, widest(result.line.size()) / kLateGrowth);
            if (!seeksWin() && !first && (isLast || !grows)) return refine(beam);
            if (seeksWin() && !grows) return;
        }
    }

    /// For the highest score, many narrow searches beat one wide one. Each keeps more of the best line than the last.
    void refine(BeamOptions beam) {
        constexpr double kMostKept = 0.6;
        constexpr double kTryingColors = 0.4;  // Of the budget. After that the plan that did best is kept.
        int bestFavorite = 0;
        for (double used = budgetUsed(); used < 1; used = budgetUsed()) {
            const auto prefix =
                static_cast<std::size_t>(kMostKept * used * static_cast<double>(solution_.moves.size()));
            const auto game = start_->clone();
            for (std::size_t index = 0; index < prefix; ++index) game->play(game->actionFor(solution_.moves[index]));
            ++beam.variant;
            beam.favorite =
                used < kTryingColors ? 1 + static_cast<int>(beam.variant % start_->level().colors) : bestFavorite;
            const BeamResult result = searchBeam(*game, beam);
            nodes_ += result.nodes + 1;
            if (keep(result, prefix)) bestFavorite = beam.favorite;
            if (result.narrowed || result.stopped) continue;
            solution_.optimal = prefix == 0 && !result.cutShort;
            return;
        }
    }

    const SolveOptions& options_;
    std::unique_ptr<Engine> start_;
    Solution solution_;
    std::int64_t nodes_ = 0;
    bool found_ = false;
    bool bestEnds_ = false;
    int fewestMoves_ = limits::kMoves;
};

}  // namespace

bool mustEmptyBoard(const Level& level) {
    const auto isEmptying = [](const Goal& goal) { return goal.type == GoalType::Clear && goal.target == kAllTiles; };
    return level.goals.empty() || std::any_of(level.goals.begin(), level.goals.end(), isEmptying);
}

Solution solve(const Level& level, const SolveOptions& options) {
    return Solver(level, options).solve();
}

}  // namespace mw
