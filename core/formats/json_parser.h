#pragma once

#include <string>

#include "core/base/result.h"
#include "core/formats/json.h"

namespace mw {

/// Takes trailing commas. Refuses duplicate keys and nesting past the limit. An error gives the line.
Result<Json> parseJson(std::string text);

}  // namespace mw
