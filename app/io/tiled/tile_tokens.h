#pragma once

#include "app/io/tiled/tilesets.h"
#include "core/formats/exchange/cell_codes.h"

namespace mw::tiled {

/// Keeps the top tile of each cell on each layer of the board, and in `tiles` only those. Returns how many it dropped.
int dropCoveredTiles(PaintedArea& area, std::map<std::uint32_t, TileInfo>& tiles, const ImportOptions& options,
                     const Level& level);

/// The first of swap, blast and link in which the most tiles have a meaning.
Mode likeliestMode(const std::map<std::uint32_t, TileInfo>& tiles, const ImportOptions& options);

/// A tile means what `options.tiles` says, or else what its type spells. The rest become colours in the order of their
/// ids, and the notes of `loaded` say which.
Result<std::map<std::uint32_t, TileToken>> tokensFor(const std::map<std::uint32_t, TileInfo>& tiles,
                                                     const ImportOptions& options, LoadedLevel& loaded);

}  // namespace mw::tiled
