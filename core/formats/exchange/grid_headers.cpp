#include "core/formats/exchange/grid_headers.h"

#include <set>
#include <utility>

#include "core/base/text.h"
#include "core/formats/exchange/cell_codes.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

bool isNumberCell(std::string_view cell) {
    return parseDigits(cell).has_value();
}

/// A level's number above packed rows of digits, of which it could be one that lacks a cell.
bool isNumberOverDigits(std::size_t digits, std::size_t width) {
    return digits != width && (digits <= 2 || (digits <= 4 && digits + 1 < width));
}

/// A lone number, such as the level's own. In a padded sheet it may as well be the tip of a shaped board.
bool hasNumberTitle(GridRows rows, const GridNumbers& numbers, const ImportOptions& options) {
    const GridLine& line = rows.front();
    const GridRows below = rows.subspan(1);
    const std::size_t width = rows.back().cells.size();
    if (line.packed)
        return isNumberCell(line.text) &&
               (!below.front().packed || (below.size() > 1 && isNumberOverDigits(line.cells.size(), width)));

    const auto columns = filledColumns(below);
    const auto own = filledColumns(rows.first(1));
    const auto number = parseDigits(line.cells[own.first]);
    if (own.second != own.first + 1 || !number || columns.second < columns.first + 2) return false;
    if (line.cells.size() < columns.second) return true;
    if (numbers.areTiledIds() || mappedToken(line.cells[own.first], options) != nullptr) return false;
    const bool isNoColor = *number > limits::kColors && countCells(below, [](std::string_view cell) {
                                                            return parseDigits(cell) > limits::kColors;
                                                        }) == 0;
    const std::size_t filledWidth = columns.second - columns.first;
    const bool isOverFullRow = filledWidth > 2 && std::cmp_equal(countCells(below.first(1), isFilled), filledWidth);
    return isNoColor || (own.first <= columns.first && (isOverFullRow || !below.front().blankRowsAbove.empty()));
}

}  // namespace

bool hasTitle(GridRows rows, const GridNumbers& numbers, const ImportOptions& options) {
    if (rows.size() < 2) return false;
    if (hasNumberTitle(rows, numbers, options)) return true;
    const auto filled = countCells(rows.first(1), isFilled);
    const bool isShapedLikeRow = rows.front().packed == rows.back().packed && filled == std::ssize(rows.back().cells);
    // Another tool's codes are unknown, but they come again further down.
    std::set<std::string_view> below;
    if (isShapedLikeRow)
        for (const GridLine* row : {&rows[1], &rows.back()})
            if (std::ssize(row->cells) == filled) below.insert(row->cells.begin(), row->cells.end());
    const Level swap = blankLevel(Mode::Swap, 0, 0, options.target());
    const Level blast = blankLevel(Mode::Blast, 0, 0, options.target());
    const auto known = countCells(rows.first(1), [&](std::string_view cell) {
        return isFilled(cell) &&
               (numbers.numberOf(cell) || numbers.isBlank(cell) || letterColor(cell) != 0 || below.contains(cell) ||
                mappedToken(cell, options) != nullptr || parseToken(cell, swap) || parseToken(cell, blast));
    });
    return isShapedLikeRow ? 3 * known < filled : 3 * known <= 2 * filled;
}

bool hasSizeLine(GridRows rows) {
    const GridLine& line = rows.front();
    if (rows.size() < 2 || line.packed || line.cells.size() > 3) return false;
    if (countCells(rows.first(1), isNumberCell) != std::ssize(line.cells)) return false;
    return rows[1].packed || rows[1].cells.size() != line.cells.size() ||
           countCells(rows.subspan(1), isNumberCell) == 0;
}

}  // namespace mw
