#pragma once

#include <cstdint>
#include <vector>

#include "core/model/level.h"

namespace mw {

/// What a level looks like, in a form that is small and quick to compare.
struct Sketch {
    struct Mark {
        std::uint32_t stack = 0;  ///< A hash of all three layers, colours aside. 0 for a bare tile.
        std::uint8_t color = 0;
    };

    explicit Sketch(const Level& level);

    Mode mode;
    Grid<Mark> marks;
    std::vector<std::uint32_t> goals;    ///< Sorted hashes, with neither counts nor colours.
    std::vector<std::uint32_t> enemies;  ///< Sorted hashes of each one's wave, name and line.
};

/// The share of the cells that differ, or of the enemies if that is more, when one is mirrored and recoloured to match
/// the other as well as it can.
double differenceOf(const Sketch& one, const Sketch& other);

/// Whether they have the same size and kinds of goals, and all but a tenth of what is painted in common, in that sense.
bool isNearlyTheSame(const Sketch& one, const Sketch& other);

}  // namespace mw
