#pragma once

#include <cstdlib>

#include "core/rules/geometry.h"
#include "core/rules/words.h"

namespace mw {

/// A level's conveyors, as indices.
struct Belts {
    Belts(const Level& level, const Geometry& geometry);

    std::vector<std::vector<int>> loops;
    /// Those that are left out: with fewer than two cells, one on a hole, or one that a conveyor has already.
    std::vector<int> unusable;
};

/// One loop, sorted by the way in which each cell steps, so that shifts move most of it.
template <class Cells>
struct BeltMasks {
    struct Jump {
        Cells from;
        Cells to;
    };

    BeltMasks(const std::vector<int>& loop, int stride) {
        for (int from = loop.back(); const int to : loop) {
            cells.add(from);
            const int step = to - from;
            if (std::abs(step) == 1)
                (step > 0 ? up : down).add(from);
            else if (std::abs(step) == stride)
                (step > 0 ? right : left).add(from);
            else
                jumps.push_back({Cells::of(from), Cells::of(to)});
            from = to;
        }
        runsAlong = (up | down).any();
        runsAcross = (right | left).any();
    }

    MW_INLINE Cells turned(const Cells& set, int stride) const {
        Cells result = set - cells;
        if (runsAlong) result |= (set & up).up() | (set & down).down();
        if (runsAcross) result |= (set & right).right(stride) | (set & left).left(stride);
        for (const Jump& jump : jumps) result |= jump.to & Cells().flippedIf((set & jump.from).any());
        return result;
    }

    Cells cells;
    Cells up;
    Cells down;
    Cells right;
    Cells left;
    std::vector<Jump> jumps;
    bool runsAlong = false;
    bool runsAcross = false;
};

}  // namespace mw
