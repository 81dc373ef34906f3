#pragma once

#include <cstdint>
#include <vector>

#include "core/formats/json_cursor.h"
#include "core/model/grid.h"

namespace mw::tiled {

struct PlacedTile {
    Cell cell;
    std::uint32_t id = 0;  ///< Global, and never 0.
};

struct PaintedArea {
    int width = 0;
    int height = 0;
    Cell origin;                    ///< Where on the map its top left cell was.
    std::vector<PlacedTile> tiles;  ///< Of all tile layers, the lowest layer first.
};

/// Looks into groups, moves layers by their offsets, and crops a map that is infinite or larger than a board may be.
/// It warns of each layer that it moves or leaves out.
PaintedArea readLayers(const JsonCursor& map);

}  // namespace mw::tiled
