#pragma once

#include <functional>
#include <optional>

#include "core/edit/region.h"

namespace mw {

/// Where an edit takes a cell. Nothing means that the cell is gone.
using CellMap = std::function<std::optional<Cell>(Cell)>;

/// The wall on the edge between two cells, if they are neighbours.
std::optional<Wall> wallBetween(Cell first, Cell second);

/// Removes the spawners, exits and portals on these cells, and says whether there were any.
bool removeCellFixtures(Board& board, const Region& region);
/// Removes the spawners, exits and portals on these cells, and the walls between two of them.
void removeFixtures(Board& board, const Region& region);
/// Removes the spawners, exits and portals on those of the cells that are holes.
void removeFixturesOnHoles(Board& board, const Region& region);

/// Adds the fixtures of `source` to `target`, where `map` takes them. One that loses a cell is left out, and so is
/// one whose place is taken.
void carryFixtures(const Board& source, Board& target, const CellMap& map);

}  // namespace mw
