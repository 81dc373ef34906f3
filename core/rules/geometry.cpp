#include "core/rules/geometry.h"

namespace mw {
namespace {

unsigned sideBit(Direction side) {
    return 1U << static_cast<unsigned>(side);
}

}  // namespace

Direction fallDirection(const Level& level) {
    if (!allows(level.mode, Mechanic::Shifts)) return level.rules.gravity;
    switch (level.rules.shift) {
    case Shift::None:
    case Shift::Down: return Direction::Down;
    case Shift::Up: return Direction::Up;
    case Shift::Right: return Direction::Right;
    default: return Direction::Left;
    }
}

Geometry::Geometry(const Level& level, int stride)
    : gravity_(fallDirection(level)),
      lanes_(isVertical(gravity_) ? level.board.width() : level.board.height()),
      depth_(isVertical(gravity_) ? level.board.height() : level.board.width()),
      stride_(stride == 0 ? depth_ + 1 : stride),
      cells_(static_cast<std::size_t>(lanes_) * stride_),
      walls_(level.board.width(), level.board.height()) {
    for (const Cell cell : walls_.cells()) cells_[indexOf(cell)] = cell;
    for (const Wall& wall : level.board.walls)
        if (walls_.contains(wall.cell)) walls_[wall.cell] |= sideBit(wall.side);
}

int Geometry::indexOf(Cell cell) const {
    const int lane = isVertical(gravity_) ? cell.column : cell.row;
    const int along = isVertical(gravity_) ? cell.row : cell.column;
    const bool reversed = gravity_ == Direction::Down || gravity_ == Direction::Right;
    return lane * stride_ + (reversed ? depth_ - 1 - along : along);
}

bool Geometry::walled(Cell cell, Direction side) const {
    const Cell other = neighbor(cell, side);
    return (walls_.contains(cell) && (walls_[cell] & sideBit(side)) != 0) ||
           (walls_.contains(other) && (walls_[other] & sideBit(opposite(side))) != 0);
}

}  // namespace mw
