#pragma once

#include <string>

#include "core/model/level.h"

namespace mw {

/// One self-contained file for a game's plain deserialiser, with every default spelled out. importLevel reads it back.
std::string writeGameExport(const Level& level);

/// The JSON Schema of such a file.
std::string gameExportSchema();

}  // namespace mw
