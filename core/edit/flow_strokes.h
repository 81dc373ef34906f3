#pragma once

#include "core/edit/region.h"
#include "core/model/level.h"

/// Laying conveyors and gravity along the way that a pointer takes.
namespace mw {

/// Cells in the order in which they were passed. Some may be holes, or off the board.
using Stroke = std::vector<Cell>;

/// The way from a cell to its neighbour. Nothing if the two do not touch.
std::optional<Direction> directionBetween(Cell from, Cell to);
/// Goes on to `to` from neighbour to neighbour. A step back takes the last one back.
Stroke extended(Stroke stroke, Cell to);
/// Its images, then the stroke itself.
std::vector<Stroke> mirroredStrokes(const Stroke& stroke, Symmetry symmetry, const Board& board);

/// Null if there is none.
const Conveyor* conveyorAt(const Board& board, Cell cell);
/// Over the stroke's cells, each once, if there are two or more. It takes the place of any conveyor that it meets.
Level withConveyor(Level level, const Stroke& stroke);
Level withoutConveyors(Level level, const Region& region);

/// The way that pieces leave a cell: its own, or else the level's.
Direction gravityAt(const Level& level, Cell cell);
/// Each cell points to the next, and the last goes straight on.
Level withGravity(Level level, const Stroke& stroke);
Level withoutGravity(Level level, const Region& region);

}  // namespace mw
