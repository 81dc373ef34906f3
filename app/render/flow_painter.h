#pragma once

#include "app/render/scene_layout.h"

class QPainter;

/// Conveyors, and the arrows of cells with a gravity of their own.
namespace mw {

/// How a conveyor passes through one of its cells.
struct BeltCell {
    Cell cell;
    Direction in = Direction::Right;
    Direction out = Direction::Right;
    bool jumps = false;  ///< The next cell does not follow on from it.
};

std::vector<BeltCell> beltCellsOf(const Conveyor& conveyor);
/// From a cell's middle to its neighbour's.
QPointF stepToward(Direction side, const SceneLayout& layout);

/// The belt, which lies under every layer. It has run for `travel` cells.
void paintBelt(QPainter& painter, const Conveyor& conveyor, const SceneLayout& layout, qreal travel = 0);
/// What no piece may hide: each belt's direction, a lettered gate on both ends of each jump, and gravity's arrows.
void paintFlowMarks(QPainter& painter, const Board& board, const SceneLayout& layout);

}  // namespace mw
