#pragma once

#include <array>

#include "core/formats/json_cursor.h"
#include "core/model/mode.h"

namespace mw::tiled {

/// The map property that holds a level's settings, as JSON text.
constexpr const char* kSettingsProperty = "matchwright";
/// These settings are map properties of their own, to be edited in Tiled. They win over the text.
constexpr std::array kPlainProperties{"mode", "colors", "moves", "seconds"};

struct MapSettings {
    Json values = Json::object();
    bool areWhole = false;  ///< The map was exported from a level.
};

/// Warns of each property that it drops. Another game's `mode` or `moves` may mean anything, so that includes those
/// whose value a level cannot have, in `mode` unless the map names its own.
MapSettings readProperties(const JsonCursor& map, Mode mode, bool warns);

}  // namespace mw::tiled
