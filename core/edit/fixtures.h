#pragma once

#include "core/edit/region.h"

namespace mw {

/// Whether the cell is on the board, and no hole.
bool isGround(const Board& board, Cell cell);
/// The wall on the edge between two cells, if they are neighbours.
std::optional<Wall> wallBetween(Cell first, Cell second);

/// Removes the fixtures that lie on these cells, and says whether there were any. Those on edges stay.
bool removeCellFixtures(Board& board, const Region& region);
/// Also removes those on an edge that has no cell outside the region.
void removeFixtures(Board& board, const Region& region);
/// Removes the fixtures on those of the cells that are holes.
void removeFixturesOnHoles(Board& board, const Region& region);

/// Adds the fixtures of `source` to `target`, where `mapping` takes them. One whose place is taken is left out, and so
/// is one that loses a cell, but for a conveyor, which gets shorter.
void carryFixtures(const Board& source, Board& target, const Mapping& mapping);

/// Moves the fixtures of a region to `landing`, in place of those that were there.
void relocateFixtures(Board& board, const Region& region, const Mapping& mapping, const Region& landing);

}  // namespace mw
