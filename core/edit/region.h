#pragma once

#include <cstdint>
#include <vector>

#include "core/model/board.h"

namespace mw {

/// A set of cells: sorted row by row, each once.
using Region = std::vector<Cell>;

/// Rotational is a half turn about the middle of the board.
enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, Both, Rotational };

Region toRegion(std::vector<Cell> cells);
bool holds(const Region& region, Cell cell);
Region united(const Region& first, const Region& second);
Region without(const Region& region, const Region& removed);
Region common(const Region& first, const Region& second);
Region clipped(Region region, const Board& board);
Region shifted(Region region, int rows, int columns);
Bounds boundsOf(const Region& region);

/// Both ends and the cells between them, with no gap.
Region lineRegion(Cell from, Cell to);
Region boxRegion(Cell from, Cell to);
/// The border of boxRegion.
Region frameRegion(Cell from, Cell to);
/// The cells joined to `start` that hold the same on `layer`. Holes bound the floor and the cover.
Region floodRegion(const Board& board, Cell start, Layer layer);
/// Every cell that holds the same on `layer` as `start`.
Region sameRegion(const Board& board, Cell start, Layer layer);

/// The images that a symmetry asks for. The original comes last, so that it wins where they overlap.
std::vector<Orientation> reflections(Symmetry symmetry);
/// The part of `region` that is on the board, and its images.
Region mirrored(const Region& region, Symmetry symmetry, const Board& board);

}  // namespace mw
