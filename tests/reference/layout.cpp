#include "tests/reference/layout.h"

namespace mw::naive {
namespace {

/// On a link board the shift takes the place of gravity, and shifts along the rows count as to the left.
Direction downIn(const Level& level) {
    const Shift shift = level.rules.shift;
    if (level.mode != Mode::Link) return level.rules.gravity;
    if (shift == Shift::None) return Direction::Down;
    return named<Direction>(nameOf(shift)).value_or(Direction::Left);
}

}  // namespace

Layout::Layout(const Level& level) : board_(level.board), down_(downIn(level)) {
    for (const Wall& wall : board_.walls) walls_.insert(std::minmax({wall.cell, neighbor(wall.cell, wall.side)}));
    Cells all;
    for (const Cell cell : board_.pieces.cells())
        if (has(cell)) all.insert(cell);
    cells_ = inLaneOrder(all);
    lanes_.resize(isVertical(down_) ? board_.width() : board_.height());
    for (const Cell cell : cells_) lanes_[laneOf(cell)].push_back(cell);
}

Cells Layout::beside(Cell cell) const {
    Cells found;
    for (const Direction side : kDirections)
        if (const Cell next = neighbor(cell, side); has(next) && !hasWall(cell, next)) found.insert(next);
    return found;
}

Cells Layout::around(const Cells& some) const {
    Cells found;
    for (const Cell cell : some) found.merge(beside(cell));
    std::erase_if(found, [&](Cell cell) { return some.contains(cell); });
    return found;
}

std::vector<Cell> Layout::inLaneOrder(const Cells& some) const {
    std::vector<Cell> sorted(some.begin(), some.end());
    std::sort(sorted.begin(), sorted.end(),
              [&](Cell a, Cell b) { return std::pair(laneOf(a), depthOf(b)) < std::pair(laneOf(b), depthOf(a)); });
    return sorted;
}

Cells Layout::within(const Bounds& bounds) const {
    Cells found;
    for (const Cell cell : bounds.cells())
        if (has(cell)) found.insert(cell);
    return found;
}

int Layout::depthOf(Cell cell, Direction way) const {
    switch (way) {
    case Direction::Down: return cell.row;
    case Direction::Up: return board_.height() - 1 - cell.row;
    case Direction::Right: return cell.column;
    case Direction::Left: return board_.width() - 1 - cell.column;
    }
    return 0;
}

}  // namespace mw::naive
