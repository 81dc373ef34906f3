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
/// That of a base64 layer with this `compression`.
std::optional<Encoding> packingNamed(std::string_view compression);

/// The `count` global tile ids that `data` holds, without their flip flags. It unpacks no more than those take.
std::vector<std::uint32_t> readTileIds(const JsonCursor& data, Encoding encoding, std::size_t count);
/// The same with their flags.
std::vector<std::uint32_t> readFlaggedIds(const JsonCursor& data, Encoding encoding, std::size_t count);

/// As base64, in any encoding but CSV.
std::string packedIds(const std::vector<std::uint32_t>& ids, Encoding encoding);

}  // namespace mw::tiled
