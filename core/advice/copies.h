#pragma once

#include <string>
#include <vector>

#include "core/edit/region.h"
#include "core/model/level.h"

namespace mw {

/// The symmetry that a board was designed with. A few cells may break it, and the colours of tiles do not count.
Symmetry symmetryOf(const Board& board);

/// The painted copies of one element.
struct Copies {
    const Element* element;  ///< The level's.
    Region corners;          ///< The top left cell of each.
};

/// In the order of the layers, and then of first appearance.
std::vector<Copies> copiesIn(const Level& level);

/// Where a change begins, and so what it is called.
enum class Zone : std::uint8_t { Lowest, Highest, Outermost, Innermost };

/// Sorts `cells` into the sets that the symmetry maps onto themselves, from that zone on. A change that takes whole
/// sets keeps the symmetry. A cell stands for the element of `layer` whose top left it is.
std::vector<Region> orbitsOf(const Region& cells, const Board& board, Layer layer, Zone zone);

}  // namespace mw
