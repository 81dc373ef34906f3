#pragma once

#include <QString>
#include <array>

#include "core/formats/import.h"

namespace mw::tiled {

/// The map property that holds a level's settings, as JSON text.
constexpr const char* kSettingsProperty = "matchwright";
/// These settings are map properties of their own, to be edited in Tiled. They win over the text.
constexpr std::array kPlainProperties{"mode", "colors", "moves", "seconds"};

/// importLevel, and Tiled's maps too. Their external tilesets are looked for from `folder`.
Result<LoadedLevel> importLevelOrMap(std::string_view bytes, const ImportOptions& options, const QString& folder);

}  // namespace mw::tiled
