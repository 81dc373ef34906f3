#pragma once

#include "app/io/tiled/tilesets.h"
#include "core/formats/import.h"

namespace mw::tiled {

struct TileToken {
    Token token;
    Layer layer = Layer::Pieces;
};

/// The first of swap, blast and link in which the most tiles have a meaning.
Mode likeliestMode(const std::map<std::uint32_t, TileInfo>& tiles, const ImportOptions& options);

/// A tile means what `options.tiles` says, or else what its type spells. The rest become colours in the order of their
/// ids, and the notes of `loaded` say which.
Result<std::map<std::uint32_t, TileToken>> tokensFor(const std::map<std::uint32_t, TileInfo>& tiles,
                                                     const ImportOptions& options, LoadedLevel& loaded);

}  // namespace mw::tiled
