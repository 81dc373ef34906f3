#pragma once

#include <array>
#include <vector>

#include "core/analysis/player/weights.h"
#include "core/modes/engine.h"

namespace mw {

/// What a player knows of each cell from the board's outline alone. By the cells' indices.
struct Terrain {
    /// An item's way to an exit, in steps of falling.
    struct Route {
        std::vector<Worth> distance;
        std::vector<int> next;  ///< kNoCell at an exit, and where there is no way.
        Worth farthest = 0;     ///< More than any distance.
    };

    Terrain(const Engine& game, const Weights& weights);

    const Route& routeOf(const Element& item) const { return routes[item.swappable ? 1 : 0]; }

    std::vector<Worth> remoteness;  ///< A factor, from 1 where every line of three through the cell has room.
    std::array<Route, 2> routes;    ///< For items that only fall, and for those that can be swapped. Empty without any.
};

}  // namespace mw
