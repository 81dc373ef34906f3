#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.h"

namespace mw {

/// A line of a text or CSV file that holds anything.
struct GridLine {
    int number = 0;
    std::string_view text;
    std::vector<std::string> cells;   ///< Without their quotes and the spaces around them. In CSV some may be empty.
    bool packed = false;              ///< One character a cell.
    std::vector<int> blankRowsAbove;  ///< The numbers of the lines such as `,,` since the last that held anything.

    std::string place() const { return "line " + std::to_string(number) + ": "; }
};

struct GridLines {
    std::vector<GridLine> lines;
    std::vector<int> blankRowsBelow;
    bool isCsv = false;
};

using GridRows = std::span<const GridLine>;

/// Splits at commas, semicolons or tabs if the rows have them, else at spaces, else between characters. It refuses
/// a file with far more lines or cells than any board has.
Result<GridLines> splitGrid(std::string_view text);

/// Empties the cells that say `filler`, which may leave blank rows.
void blankOut(GridLines& grid, std::string_view filler);

inline bool isFilled(std::string_view cell) {
    return !cell.empty();
}

template <class Test>
std::ptrdiff_t countCells(GridRows rows, const Test& test) {
    std::ptrdiff_t count = 0;
    for (const GridLine& row : rows) count += std::count_if(row.cells.begin(), row.cells.end(), test);
    return count;
}

/// The columns of a sheet from the first that holds anything to just after the last.
std::pair<std::size_t, std::size_t> filledColumns(GridRows rows);

}  // namespace mw
