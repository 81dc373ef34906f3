#pragma once

#include "core/formats/json.h"
#include "core/formats/level_json.h"

/// A level file without its three layers, for formats that hold the layers in their own way.
namespace mw {

/// What the level takes from its pack is included.
Json settingsJson(const Level& level);

/// A level with these settings and empty layers of this size.
Result<LoadedLevel> readSettings(Json settings, int width, int height, const PackRef& pack);

}  // namespace mw
