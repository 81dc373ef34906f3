#include "core/analysis/solve.h"

#include <algorithm>

#include "core/analysis/beam.h"
#include "core/analysis/parallel.h"
#include "core/modes/link/clearance.h"

namespace mw {
namespace {

/// Beam searches of growing width, until the budget is spent or one has seen everything.
class Solver {
public:
    Solver(const Level& level, const SolveOptions& options) : options_(options), start_(Engine::create(level)) {
        start_->deal(level.seed);
        start_->open();
        solution_.score = start_->tally().score;
    }

    Solution solve() {
        if (start_->level().mode != Mode::Link || !settleByClearance()) widen();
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
        const auto isEmptying = [](const Goal& goal) {
            return goal.type == GoalType::Clear && goal.target == kAllTiles;
        };
        const bool mustEmpty = level.goals.empty() || std::any_of(level.goals.begin(), level.goals.end(), isEmptying);
        const bool isOnlyWay = mustEmpty && !level.rules.shuffle && seeksWin();
        const double share = isOnlyWay ? 1 : 0.5;
        const Clearance clearance =
            findClearance(level, level.seed, {options_.nodes, [&] { return budgetUsed() >= share; }});
        solution_.leftover = clearance.leftover;
        const int budget = moveBudget(level);
        const bool tooFewMoves =
            budget > 0 && 2 * budget < start_->outlook().tiles && !start_->tables().catalog.hasSpecials;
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
        return mustEmpty;
    }

    void keep(const BeamResult& beam) {
        const bool ends = beam.status != Status::Playing;
        const bool better =
            seeksWin() ? beam.status == Status::Won &&
                             (!found_ || beam.line.size() < solution_.moves.size() || beam.moves < fewestMoves_)
                       : !found_ || std::pair(ends, beam.score) > std::pair(bestEnds_, solution_.score);
        if (!better) return;
        found_ = true;
        bestEnds_ = ends;
        fewestMoves_ = beam.moves;
        solution_ = {beam.status == Status::Won ? Deal::Proof::Solved : Deal::Proof::Unknown, {}, beam.score};
        for (const Action action : beam.line) solution_.moves.push_back(start_->moveFor(action));
    }

    void widen() {
        constexpr double kGrowth = 10;
        constexpr double kMemory = 600e6;
        constexpr int kEndless = 1'000;
        const int limit = moveBudget(start_->level());
        BeamOptions beam{options_.objective, 1, limit > 0 ? limit : kEndless, workersFor(options_.threads)};
        // The narrowest search always finishes, so that there is an answer whatever the budget.
        for (;; beam.stop = [&](std::int64_t nodes) { return budgetUsed(nodes) >= 1; }) {
            const double before = budgetUsed();
            const BeamResult result = searchBeam(*start_, beam);
            nodes_ += result.nodes;
            keep(result);
            if (result.stopped) return;
            if (!result.narrowed) {
                solution_.optimal = found_ && (seeksWin() || !result.cutShort);
                if (seeksWin() && !found_ && !result.cutShort) solution_.result = Deal::Proof::Unsolvable;
                return;
            }
            if (seeksWin() && found_) beam.mostMoves = std::max(1, std::min(beam.mostMoves, fewestMoves_ - 1));

            // Cost grows in step with width. The last search gets all that is left, less a margin.
            const double after = budgetUsed();
            const double affordable = after > before ? 0.85 * (1 - after) / (after - before) : kGrowth * kGrowth;
            const double bytesEach =
                2.0 * static_cast<double>(start_->stateSize()) + 8.0 * static_cast<double>(result.line.size() + 16);
            const double width =
                std::min(beam.width * (affordable < 3 * kGrowth ? affordable : kGrowth), kMemory / bytesEach);
            if (width < 1.2 * beam.width + 1) return;
            beam.width = static_cast<int>(width);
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

Solution solve(const Level& level, const SolveOptions& options) {
    return Solver(level, options).solve();
}

}  // namespace mw
