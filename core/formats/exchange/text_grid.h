#pragma once

#include <string_view>

#include "core/formats/exchange/losses.h"
#include "core/formats/import.h"

namespace mw {

/// Reads a row a line, of digits or the letters R G B Y V P, packed together or separated as in CSV or by spaces. A
/// separated cell may be any token, a tile id of Tiled's CSV, or a code that `options` maps. A title and a line of
/// sizes may stand above the rows, and further layers below them, each under a line with its name.
Result<LoadedLevel> readTextGrid(std::string_view text, const ImportOptions& options);

/// The layers of the board, in that form.
ExportedText writeCsvGrid(const Level& level);

}  // namespace mw
