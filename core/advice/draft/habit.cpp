#include "core/advice/draft/habit.h"

#include <algorithm>

#include "core/advice/copies.h"

namespace mw {

std::vector<Habit> habitsOf(const Level& model) {
    constexpr std::size_t kFewestForAnArea = 7;
    const Board& board = model.board;
    const double lastRow = std::max(1, board.height() - 1);
    std::vector<Habit> habits;
    for (const Copies& copies : copiesIn(model)) {
        const Element& element = *copies.element;
        const auto count = static_cast<double>(copies.corners.size());
        Habit& habit = habits.emplace_back(Habit{&model, &element});
        std::size_t touching = 0;
        for (const Cell cell : copies.corners) {
            const Token& token = board.layer(element.layer)[cell];
            habit.copies.push_back(token.hasRider() ? Token::random().carrying(token.rider()) : token);
            habit.middle += cell.row / lastRow / count;
            const auto isCopy = [&](Direction side) { return holds(copies.corners, neighbor(cell, side)); };
            touching += std::any_of(kDirections.begin(), kDirections.end(), isCopy) ? 1 : 0;
        }
        std::stable_sort(habit.copies.begin(), habit.copies.end(),
                         [](const Token& a, const Token& b) { return a.hits < b.hits; });
        habit.share = count / (board.width() * board.height());
        habit.top = copies.corners.front().row / lastRow;
        habit.isScattered = habit.copies.front().isLarge() || element.exits || copies.corners.size() <= 3 ||
                            (copies.corners.size() < kFewestForAnArea && touching < copies.corners.size());
    }
    return habits;
}

}  // namespace mw
