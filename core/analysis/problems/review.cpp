#include "core/analysis/problems/review.h"

#include <algorithm>

#include "core/rules/recorder.h"

namespace mw {
namespace {

bool isError(const Problem& problem) {
    return problem.severity == Severity::Error;
}

}  // namespace

Problem& Review::error(const char* code, std::string message, std::string fix, std::vector<Cell> cells) {
    return problems.emplace_back(Problem{Severity::Error, code, std::move(message), std::move(fix), std::move(cells)});
}

Problem& Review::warning(const char* code, std::string message, std::string fix, std::vector<Cell> cells) {
    return problems.emplace_back(
        Problem{Severity::Warning, code, std::move(message), std::move(fix), std::move(cells)});
}

bool Review::hasErrors() const {
    return std::any_of(problems.begin(), problems.end(), isError);
}

std::vector<Cell> Review::cellsOf(const CellsFull& set) const {
    return Recorder::listCells(prospects.plan().geometry, set);
}

std::string amountOf(std::int64_t count, const std::string& thing) {
    return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

std::string inQuotes(const std::string& text) {
    return '"' + text + '"';
}

std::vector<Problem> findProblems(const Level& level) {
    Review review(level);
    if (linksPairs(level.mode)) reviewLinks(review);
    reviewOpening(review);
    reviewGoals(review);
    reviewBoard(review);
    if (hasCombat(level.mode)) reviewBattle(review);
    std::stable_partition(review.problems.begin(), review.problems.end(), isError);
    return std::move(review.problems);
}

}  // namespace mw
