#pragma once

#include "core/analysis/problems.h"
#include "core/analysis/prospects.h"

namespace mw {

/// What the checks of one level share.
class Review {
public:
    explicit Review(const Level& source) : level(source), prospects(source) {}

    Problem& error(const char* code, std::string message, std::string fix, std::vector<Cell> cells = {});
    Problem& warning(const char* code, std::string message, std::string fix, std::vector<Cell> cells = {});
    /// An error if `isCertain`, and otherwise a warning.
    Problem& report(bool isCertain, const char* code, std::string message, std::string fix,
                    std::vector<Cell> cells = {});
    bool hasErrors() const;
    /// Whether emptying a link board or killing a last wave can win, whatever the goals.
    bool hasOwnWin() const;
    std::vector<Cell> cellsOf(const CellsFull& set) const;

    const Level& level;
    Prospects prospects;
    std::vector<Problem> problems;
};

/// `1 cell`, `2 cells`
std::string amountOf(std::int64_t count, const std::string& thing);
std::string inQuotes(const std::string& text);

void reviewMechanics(Review& review);
void reviewBoard(Review& review);
void reviewGoals(Review& review);
void reviewBattle(Review& review);
void reviewLinks(Review& review);
void reviewOpening(Review& review);
void reviewByPlaying(Review& review, const std::function<bool()>& stop);

}  // namespace mw
