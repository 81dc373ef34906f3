#include "core/modes/link/path_map.h"

#include <algorithm>
#include <cstdlib>

namespace mw {
namespace {

void keepBetter(LinkPath& best, LinkPath path) {
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (best.empty() || std::pair(path.size(), lengthOf(path)) < std::pair(best.size(), lengthOf(best)))
        best = std::move(path);
}

}  // namespace

int lengthOf(const LinkPath& path) {
    int length = 0;
    for (std::size_t end = 1; end < path.size(); ++end)
        length += std::abs(path[end].row - path[end - 1].row) + std::abs(path[end].column - path[end - 1].column);
    return length;
}

PathMap::PathMap(const Level& level) {
    const int margin = level.rules.outsidePaths ? 0 : 1;
    const auto open = [&](Lines& lines, int count, int length) {
        for (int line = margin; line < count + 2 - margin; ++line)
            lines[line].taken = ~(bit(length + 2 - margin) - bit(margin));
    };
    open(rows_, level.board.height(), level.board.width());
    open(columns_, level.board.width(), level.board.height());
    for (const Wall& wall : level.board.walls) {
        if (!level.board.contains(wall.cell)) continue;
        const Cell first = std::min(wall.cell, neighbor(wall.cell, wall.side));
        if (isVertical(wall.side))
            columns_[first.column + 1].walls |= bit(first.row + 1);
        else
            rows_[first.row + 1].walls |= bit(first.column + 1);
    }
}

LinkPath PathMap::pathBetween(Cell from, Cell to) const {
    const End a = endAt(from);
    const End b = endAt(to);
    LinkPath best;
    for (int line = 0; line < kLines; ++line) {
        if (bridges(rows_, a.alongColumn & b.alongColumn & bit(line), a.column, b.column))
            keepBetter(best, {from, {line - 1, from.column}, {line - 1, to.column}, to});
        if (bridges(columns_, a.alongRow & b.alongRow & bit(line), a.row, b.row))
            keepBetter(best, {from, {from.row, line - 1}, {to.row, line - 1}, to});
    }
    return best;
}

Grid<int> PathMap::areas() const {
    Grid<int> numbers(kLines, kLines);
    std::vector<Cell> frontier;
    int count = 0;
    const auto enter = [&](Cell cell) {
        if (numbers[cell] != 0 || (rows_[cell.row].taken & bit(cell.column)) != 0) return;
        numbers[cell] = count;
        frontier.push_back(cell);
    };
    for (const Cell start : numbers.cells()) {
        if (numbers[start] != 0 || (rows_[start.row].taken & bit(start.column)) != 0) continue;
        ++count;
        enter(start);
        while (!frontier.empty()) {
            const Cell cell = frontier.back();
            frontier.pop_back();
            for (const Direction side : kDirections) {
                const Cell next = neighbor(cell, side);
                if (!numbers.contains(next)) continue;
                const Cell first = std::min(cell, next);
                const std::uint64_t wall = isVertical(side) ? columns_[first.column].walls & bit(first.row)
                                                            : rows_[first.row].walls & bit(first.column);
                if (wall == 0) enter(next);
            }
        }
    }
    return numbers;
}

bool PathMap::connects(Cell from, Cell to) const {
    PathMap opened = *this;
    opened.vacate(from);
    opened.vacate(to);
    const Grid<int> numbers = opened.areas();
    return numbers[{from.row + 1, from.column + 1}] == numbers[{to.row + 1, to.column + 1}];
}

}  // namespace mw
