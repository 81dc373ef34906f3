#include <algorithm>
#include <map>

#include "core/analysis/problems/review.h"
#include "core/modes/link/clearance.h"
#include "core/modes/link/link_rules.h"

namespace mw {
namespace {

void reviewPairs(Review& review, bool mustEmpty) {
    const Level& level = review.level;
    std::map<int, std::vector<Cell>> kinds;
    std::vector<Cell> blanks;
    for (const Cell cell : level.board.pieces.cells()) {
        const Token& token = level.board.pieces[cell];
        if (token.isTile()) kinds[token.color].push_back(cell);
        if (token.isRandom()) blanks.push_back(cell);
    }
    std::erase_if(kinds, [](const auto& kind) { return kind.second.size() % 2 == 0; });
    const auto isDealt = [&](const auto& kind) { return kind.first <= level.colors; };
    const auto spare = std::ssize(blanks) - std::count_if(kinds.begin(), kinds.end(), isDealt);
    const std::size_t before = review.problems.size();
    for (const auto& kind : kinds)
        if (spare < 0 || !isDealt(kind))
            review.report(mustEmpty, "no-partner",
                          "Kind " + std::to_string(kind.first) + " has " + amountOf(std::ssize(kind.second), "tile") +
                              ", so one has no partner.",
                          "Paint one more, or erase one.", kind.second);
    if (review.problems.size() == before && spare % 2 != 0)
        review.report(mustEmpty, "no-partner", "The board has an odd number of tiles, so one has no partner.",
                      "Add a tile, or erase one.");
}

/// What spreads or is emitted goes by the seed too.
bool isSoForEveryDeal(const Review& review) {
    const Level& level = review.level;
    const auto& plan = review.prospects.plan();
    if (level.deal == Dealing::Fixed) return true;
    return plan.usesOnly(kOpeningMechanics.with(Mechanic::Shifts)) &&
           (plan.random.none() || dealLinks(level, previewSeed(level), false).proof == Deal::Proof::Unsolvable);
}

void reviewPace(Review& review, std::int64_t pairs) {
    const Level& level = review.level;
    if (!isTimed(level) || pairs == 0) return;
    const std::int64_t allowed = level.seconds + (pairs - 1) * level.rules.pairSeconds;
    if (allowed < pairs)
        review.warning(
            "short-clock",
            "The board has " + amountOf(pairs, "pair") + ", and the clock leaves less than a second for each.",
            "Raise the time limit, or let each pair gain time.");
}

}  // namespace

void reviewLinks(Review& review) {
    constexpr int kQuickSearch = 5'000;
    const Level& level = review.level;
    const Catalog& catalog = review.prospects.plan().catalog;
    const auto isEmptying = [](const GoalRule& goal) { return goal.kind == GoalRule::Kind::ClearTiles; };
    const bool mustEmpty = catalog.goals.empty() || std::any_of(catalog.goals.begin(), catalog.goals.end(), isEmptying);
    if (runsClock(level) && !isTimed(level) && level.rules.pairSeconds > 0)
        review.warning("idle-clock", "Pairs gain time, but the level has no time limit.",
                       "Set one, or let pairs gain none.");
    if (!review.prospects.plan().usesOnly(kPairKeepingMechanics)) return;
    reviewPairs(review, mustEmpty);
    if (review.hasErrors() || !mustEmpty) return;

    const std::int64_t pairs = review.prospects.tiles(0).value_or(0) / 2;
    if (const int budget = moveBudget(level); budget > 0 && budget < pairs)
        review.error(
            "goal-unreachable",
            "The board has " + amountOf(pairs, "pair") + ", and the limit allows " + amountOf(budget, "move") + '.',
            budget == level.moves ? "Raise the limit." : "Raise the limit, or play the level against a clock.");
    reviewPace(review, pairs);

    const Clearance clearance = findClearance(level, previewSeed(level), {kQuickSearch});
    const char* const fix = "Swap some of the marked tiles with others, or open a way to them.";
    if (clearance.proof == Deal::Proof::Unsolvable && level.rules.shuffle && level.rules.shuffles > 0)
        review.warning("unsolvable", "The board cannot be cleared without a shuffle.", fix, clearance.leftover);
    else if (clearance.proof == Deal::Proof::Unsolvable && isSoForEveryDeal(review))
        review.error("unsolvable", "The board cannot be cleared.", fix, clearance.leftover);
    else if (clearance.proof == Deal::Proof::Unsolvable)
        review.warning("unsolvable", "This seed's deal cannot be cleared.", fix, clearance.leftover);
    else if (clearance.proof == Deal::Proof::Unknown)
        review.warning("unproved", "A short search found no way to clear the board.",
                       "Run the solver for longer, or open a way to the marked tiles.", clearance.leftover);
}

}  // namespace mw
