#pragma once

#include <map>

#include "tests/reference/layout.h"

namespace mw::naive {

/// Cells that feed one another: down a lane, over holes and through portals.
struct CellStream {
    std::vector<Cell> cells;           ///< From its end to its head.
    bool isRefilled = false;           ///< New pieces enter at its head.
    const Spawner* spawner = nullptr;  ///< That brings them, if any does.
};

/// Which cell feeds which, whatever stands in the way.
struct Feeding {
    Feeding(const Level& level, const Layout& layout);

    std::vector<CellStream> streams;  ///< In the lane order of their ends.
    std::map<Cell, Cell> follower;
    std::map<Cell, Cell> joins;         ///< In place of a follower: a cell that it points at, and that another feeds.
    std::map<Cell, Direction> gravity;  ///< The way that pieces leave each cell.
    bool hasCutLoop = false;
    std::map<Cell, int> depth;  ///< A cell's depth in its lane, or one more than that of any that leads to it.
    Cells portalEnds;           ///< Fed through a portal.
    Cells exits;
};

}  // namespace mw::naive
