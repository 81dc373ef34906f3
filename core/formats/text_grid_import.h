#pragma once

#include <string_view>

#include "core/formats/import.h"

namespace mw {

/// Reads a row a line, of digits or the letters R G B Y V P, packed together or with spaces between the cells. With
/// spaces a cell may be any token. A title and a line of sizes may stand above the rows.
Result<LoadedLevel> readTextGrid(std::string_view text, const ImportOptions& options);

}  // namespace mw
