#pragma once

#include "core/formats/profile/file_tree.h"

/// Where the codes of each cell stand in a file. A grid that cannot be read throws ReadFailure.
namespace mw::gamefile {

struct GridSize {
    int width = 0;  ///< 0 where nothing has said it yet.
    int height = 0;
};

/// One code, those of a stack, or none where the file has no such cell.
using PartCodes = std::vector<std::string>;
/// Part by part.
using CellCodes = std::vector<PartCodes>;

/// Those of one item of a grid.
PartCodes codesOfNode(FileNode& cell, const CellPart& part);
/// Whether a cell may have any number of this part's codes.
bool takesManyCodes(const GridSpec& grid, const CellPart& part);

/// Completes `stated` from the grid itself.
GridSize sizeOfGrid(FileNode& level, const GridSpec& grid, GridSize stated);
/// Nothing if the level lacks this grid.
std::optional<Grid<CellCodes>> readGrid(FileNode& level, const GridSpec& grid, GridSize size);
/// Changes the cells that differ from `old`, which readGrid gave. With another size, the top left stays.
void writeGrid(FileNode& level, const GridSpec& grid, const Grid<CellCodes>& old, const Grid<CellCodes>& wanted);

}  // namespace mw::gamefile
