#pragma once

#include <QString>

#include "core/formats/import.h"

namespace mw::tiled {

/// importLevel, and Tiled's maps too. Their external tilesets are looked for from `folder`.
Result<LoadedLevel> importLevelOrMap(std::string_view bytes, const ImportOptions& options, const QString& folder);

}  // namespace mw::tiled
