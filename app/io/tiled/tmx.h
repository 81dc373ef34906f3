#pragma once

#include <string_view>

#include "core/base/result.h"
#include "core/formats/json.h"

namespace mw::tiled {

/// Whether these bytes, in any encoding that is read, start like XML.
bool isXml(std::string_view bytes);

/// A map or a tileset in either of Tiled's two formats, as the tree of its JSON format, so that one reader serves both.
Result<Json> parseDocument(std::string_view bytes);

}  // namespace mw::tiled
