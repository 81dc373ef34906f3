#pragma once

#include <string>

#include "core/model/level.h"

namespace mw {

/// One self-contained file for a game's plain deserialiser, with every default spelled out. importLevel reads it back.
/// `number` is its place in its pack, from 1, or 0 for a level that is exported alone.
std::string writeGameExport(const Level& level, int number = 0);

/// The JSON Schema of such a file.
std::string gameExportSchema();

}  // namespace mw
