#pragma once

#include <string>
#include <string_view>

/// Lets a profile read and write the layers of a Tiled map that are base64, compressed or not, as if they were CSV.
namespace mw::tiled {

/// The map with the ids of each such layer spelled out in place of its data. The layer still names its encoding. Any
/// other file, and a damaged layer, stays as it is.
std::string withLayersUnpacked(std::string_view bytes);

/// Undoes that. Compressors differ, so a layer whose ids are those of one in `original` gets that one's very letters.
std::string withLayersPacked(std::string_view bytes, std::string_view original);

}  // namespace mw::tiled
