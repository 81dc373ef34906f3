#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/json.h"

namespace mw {

/// Put this first in a CSV file with text in it, or Excel takes the file for a legacy encoding.
constexpr std::string_view kCsvByteOrderMark = "\xEF\xBB\xBF";

/// One row, with its CRLF. A null is an empty cell. Text that a spreadsheet would run as a formula, such as `=1+1`,
/// gets an apostrophe in front and stays text.
std::string csvRow(const std::vector<Json>& cells);

}  // namespace mw
