#include "core/analysis/problems/review.h"

#include <algorithm>

#include "core/rules/recorder.h"

namespace mw {
namespace {

bool isError(const Problem& problem) {
    return problem.severity == Severity::Error;
}

}  // namespace

Problem& Review::report(bool isCertain, const char* code, std::string message, std::string fix,
                        std::vector<Cell> cells) {
    const Severity severity = isCertain ? Severity::Error : Severity::Warning;
    return problems.emplace_back(Problem{severity, code, std::move(message), std::move(fix), std::move(cells)});
}

Problem& Review::error(const char* code, std::string message, std::string fix, std::vector<Cell> cells) {
    return report(true, code, std::move(message), std::move(fix), std::move(cells));
}

Problem& Review::warning(const char* code, std::string message, std::string fix, std::vector<Cell> cells) {
    return report(false, code, std::move(message), std::move(fix), std::move(cells));
}

bool Review::hasOwnWin() const {
    const std::vector<Wave>& waves = level.battle.waves;
    const auto hasEnemies = [](const Wave& wave) { return !wave.enemies.empty(); };
    return linksPairs(level.mode) || (hasCombat(level.mode) && std::any_of(waves.begin(), waves.end(), hasEnemies));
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

std::vector<Problem> findProblems(const Level& level, const ReviewOptions& options) {
    Review review(level);
    reviewMechanics(review);
    if (linksPairs(level.mode)) reviewLinks(review);
    reviewOpening(review);
    reviewGoals(review);
    reviewBoard(review);
    if (hasCombat(level.mode)) reviewBattle(review);
    if (options.playtests && !review.hasErrors()) reviewByPlaying(review, options.stop);
    std::stable_partition(review.problems.begin(), review.problems.end(), isError);
    return std::move(review.problems);
}

}  // namespace mw
