#pragma once

#include "core/model/level.h"

namespace mw {

/// Where the pieces that reach one cell come from.
struct CellFlow {
    enum class Feed : std::uint8_t {
        Nothing,
        Source,  ///< New pieces enter here.
        Fall,    ///< From the cell before it in its lane, perhaps across holes. In link, by the shift.
        Portal,
        Slide,  ///< Nothing new falls to it as the board stands, so pieces slide in from one or both diagonals.
    };
    enum class Refill : std::uint8_t {
        Now,
        Later,  ///< Once an obstacle has been broken.
        Never,
    };

    Feed feed = Feed::Nothing;
    std::vector<Cell> from;
    Refill refill = Refill::Never;
    bool takesPieces = false;  ///< It is no hole, and holds nothing that stays put.
    bool wantsRefill = false;  ///< It takes pieces, in a level that brings in new ones.
    bool isExit = false;       ///< Items leave here, whether the exit was painted or is one of the default ones.
};

/// For the board as it is painted.
Grid<CellFlow> traceFlow(const Level& level);

}  // namespace mw
