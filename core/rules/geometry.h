#pragma once

#include <vector>

#include "core/model/level.h"

namespace mw {

/// Stands for no cell, where an index is expected.
constexpr int kNoCell = -1;

/// The direction in which a level's pieces move: its gravity, or in link its shift.
Direction fallDirection(const Level& level);

/// Numbers a board's cells so that falling is always a step to the next lower index, whichever way gravity points.
/// The rules then speak of lanes and of up and down, and only this class knows rows and columns.
class Geometry {
public:
    /// A `stride` of 0 packs the lanes as tightly as their guard bits allow.
    explicit Geometry(const Level& level, int stride = 0);

    Direction gravity() const { return gravity_; }
    int lanes() const { return lanes_; }
    int depth() const { return depth_; }
    int stride() const { return stride_; }
    int size() const { return lanes_ * stride_; }

    int indexOf(Cell cell) const;
    Cell cellAt(int index) const { return cells_[index]; }
    int laneOf(int index) const { return isVertical(gravity_) ? cells_[index].column : cells_[index].row; }

    /// Whether a wall stands on that side of a cell, which may lie off the board.
    bool walled(Cell cell, Direction side) const;

private:
    Direction gravity_;
    int lanes_;
    int depth_;
    int stride_;
    std::vector<Cell> cells_;
    Grid<unsigned> walls_;
};

}  // namespace mw
