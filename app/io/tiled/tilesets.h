#pragma once

#include <QString>
#include <map>

#include "app/io/tiled/layers.h"

namespace mw::tiled {

/// What a map's tilesets say of one tile.
struct TileInfo {
    std::string tileset;
    std::uint32_t id = 0;  ///< In its tileset, as Tiled shows it.
    std::string type;      ///< Or its class, as Tiled 1.9 calls it. It may be empty.
};

/// The tiles that `area` uses, by global id. External tilesets are looked for from `folder`. One that cannot be read
/// is an error if `needsTypes`, and otherwise draws a warning.
std::map<std::uint32_t, TileInfo> readUsedTiles(const JsonCursor& map, const PaintedArea& area, const QString& folder,
                                                bool needsTypes);

}  // namespace mw::tiled
