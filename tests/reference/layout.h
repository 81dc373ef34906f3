#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "core/model/level.h"

namespace mw::naive {

using Cells = std::set<Cell>;

/// What never changes about a board: its cells, its walls and its lanes.
class Layout {
public:
    explicit Layout(const Level& level);

    /// On the board, and no hole.
    bool has(Cell cell) const { return board_.contains(cell) && !board_.pieces[cell].isHole(); }
    bool hasWall(Cell a, Cell b) const { return walls_.contains(std::minmax(a, b)); }
    /// The four neighbours, but not across a wall.
    Cells beside(Cell cell) const;
    /// What is beside these cells, and is none of them.
    Cells around(const Cells& some) const;
    Cells within(const Bounds& bounds) const;

    /// In lane order.
    const std::vector<Cell>& cells() const { return cells_; }
    std::vector<Cell> inLaneOrder(const Cells& some) const;
    Cell first(const Cells& some) const { return inLaneOrder(some).front(); }

    template <class Wanted>
    Cells where(Wanted wanted) const {
        Cells found;
        for (const Cell cell : cells_)
            if (wanted(cell)) found.insert(cell);
        return found;
    }

    Direction down() const { return down_; }
    Direction up() const { return opposite(down_); }
    Direction toNextLane() const { return isVertical(down_) ? Direction::Right : Direction::Down; }
    Direction toLaneBefore() const { return opposite(toNextLane()); }
    int laneOf(Cell cell) const { return isVertical(down_) ? cell.column : cell.row; }
    /// 0 at the top of a lane.
    int depthOf(Cell cell) const { return depthOf(cell, down_); }
    int depthOf(Cell cell, Direction way) const;
    /// Each from its bottom up. A lane of holes is empty.
    const std::vector<std::vector<Cell>>& lanes() const { return lanes_; }

private:
    const Board& board_;
    Direction down_;
    std::set<std::pair<Cell, Cell>> walls_;
    std::vector<Cell> cells_;
    std::vector<std::vector<Cell>> lanes_;
};

}  // namespace mw::naive
