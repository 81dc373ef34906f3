#pragma once

#include "core/formats/guess/examples.h"

namespace mw {

/// Each is one grid or several that lie over each other. Their parts have no codes yet.
std::vector<Guess<std::vector<GridSpec>>> guessGrids(Examples& examples);

/// Where the files state their size, or else what it always is. Nested grids need neither.
struct BoardSize {
    FilePath widthPath;
    FilePath heightPath;
    int width = 0;
    int height = 0;

    friend bool operator==(const BoardSize&, const BoardSize&) = default;
};
std::vector<Guess<BoardSize>> guessSizes(Examples& examples, const GridSpec& grid);

/// The ways in which the grid's cells may hold their codes.
std::vector<Guess<std::vector<CellPart>>> guessCellParts(Examples& examples, const GridSpec& grid);

/// In file order.
void forEachCellOf(FileNode& level, const GridSpec& grid, const std::function<void(FileNode&)>& visit);

}  // namespace mw
