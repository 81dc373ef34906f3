#pragma once

#include <cstdint>
#include <vector>

#include "core/formats/json_cursor.h"

namespace mw::tiled {

/// Of all the layers and chunks of one map, the empty cells too. Unpacked, that is the size limit of a file.
constexpr std::size_t kMostMapCells = 1 << 20;

/// How a layer spells its cells when they are text, and not a list.
enum class Encoding : std::uint8_t { Base64, Gzip, Zlib, Zstd, Csv };
Encoding encodingOf(ObjectCursor& layer);

/// The `count` global tile ids that `data` holds, without their flip flags. It unpacks no more than those take.
std::vector<std::uint32_t> readTileIds(const JsonCursor& data, Encoding encoding, std::size_t count);

}  // namespace mw::tiled
