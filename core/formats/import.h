#pragma once

#include <optional>
#include <string_view>

#include "core/formats/level_json.h"

namespace mw {

struct ImportOptions {
    std::optional<Mode> mode;  ///< For files that name no mode. Without it the import picks one, and says so.
};

/// Reads a level file, a game export, a layout or a text grid, telling which from the content.
Result<LoadedLevel> importLevel(std::string_view bytes, const ImportOptions& options = {});

}  // namespace mw
