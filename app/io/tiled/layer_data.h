#pragma once

#include <cstdint>
#include <vector>

#include "core/formats/json_cursor.h"

namespace mw::tiled {

/// Of all the layers and chunks of one map, the empty cells too. Unpacked, that is the size limit of a file.
constexpr std::size_t kMostMapCells = 1 << 20;

/// The `count` global tile ids that `data` holds, without their flip flags. It unpacks no more than those take.
std::vector<std::uint32_t> readTileIds(const JsonCursor& data, ObjectCursor& layer, std::size_t count);

}  // namespace mw::tiled
