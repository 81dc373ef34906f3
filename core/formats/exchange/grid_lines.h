#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace mw {

/// A line of a text or CSV file that holds anything.
struct GridLine {
    int number = 0;
    std::string_view text;
    std::vector<std::string> cells;  ///< Without their quotes and the spaces around them. In CSV some may be empty.
    bool packed = false;             ///< One character a cell.

    std::string place() const { return "line " + std::to_string(number) + ": "; }
};

struct GridLines {
    std::vector<GridLine> lines;
    bool isCsv = false;
};

/// Splits at commas, semicolons or tabs if the rows have them, else at spaces, else between characters. It refuses
/// a file with far more lines or cells than any board has.
Result<GridLines> splitGrid(std::string_view text);

}  // namespace mw
