#pragma once

#include "core/rules/geometry.h"

namespace mw {

/// A level's conveyors, as indices.
struct Belts {
    Belts(const Level& level, const Geometry& geometry);

    std::vector<std::vector<int>> loops;
    /// Those that are left out: with fewer than two cells, one on a hole, or one that a conveyor has already.
    std::vector<int> unusable;
};

}  // namespace mw
