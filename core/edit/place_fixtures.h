#pragma once

#include "core/edit/region.h"
#include "core/model/level.h"

/// Putting walls, spawners, exits and portals on a board. Places that cannot hold one are left out.
namespace mw {

/// Null if there is none.
const Spawner* spawnerAt(const Board& board, Cell cell);
bool hasExit(const Board& board, Cell cell);
bool hasWall(const Board& board, const Wall& edge);

/// A corner of the grid is named by the cell whose top left it is. The edges lead across first, then up or down.
std::vector<Wall> edgesAlong(Cell fromCorner, Cell toCorner);
/// The edges that fence in the box between two cells.
std::vector<Wall> edgesAround(Cell first, Cell second);
/// Those of `edges` that lie between two cells of the board, and their images.
std::vector<Wall> mirrored(const std::vector<Wall>& edges, Symmetry symmetry, const Board& board);
/// Its images, then the portal itself. An image that is mirrored along gravity has its ends exchanged.
std::vector<Portal> mirrored(const Portal& portal, Symmetry symmetry, const Level& level);

Level withWalls(Level level, const std::vector<Wall>& edges, bool present);
Level withExits(Level level, const Region& region, bool present);
/// A spawner that is already there keeps its choices.
Level withSpawners(Level level, const Region& region, const std::vector<SpawnChoice>& choices);
Level withoutSpawners(Level level, const Region& region);
/// For the spawners in `region`.
Level withSpawnChoices(Level level, const Region& region, const std::vector<SpawnChoice>& choices);
/// It takes the place of any portal with the same entrance or the same way out.
Level withPortal(Level level, const Portal& portal);
Level withoutPortals(Level level, const Region& region);

}  // namespace mw
