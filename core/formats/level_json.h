#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

/// What one tile or code of an imported file became.
struct ImportedTile {
    std::string key;  ///< What a mapping calls it: its code or type, or else its tileset and id.
    std::string token;
    bool guessed = false;  ///< Neither its type nor a mapping said so.
};

struct LoadedLevel {
    Level level;
    std::vector<std::string> notes;  ///< Warnings, and what an import assumed or dropped.
    bool imported = false;           ///< It was not a level file, so a save must not overwrite its source.
    bool hadComments = false;        ///< A save drops them.
    bool isNew = false;              ///< Its source was a bare board, so it still needs an id and a name.
    std::string format;              ///< What it was, in words: "level file", "text grid".
    std::vector<ImportedTile> tiles;
};

/// Reads the bytes of a level file. Design errors load; whatever the engine could not play safely is refused.
Result<LoadedLevel> readLevel(std::string_view bytes, const PackRef& pack = {});

/// The canonical text: a fixed key order, a row a line, no defaults, and nothing that its pack gives.
std::string writeLevel(const Level& level);

/// The JSON Schema of a level file.
std::string levelSchema();

}  // namespace mw
