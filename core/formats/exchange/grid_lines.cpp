#include "core/formats/exchange/grid_lines.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/model/limits.h"

namespace mw {
namespace {

// A board may stand anywhere on a sheet, or on a large map of Tiled's.
constexpr std::size_t kMostGridLines = 512;
constexpr std::size_t kMostLineCells = 512;

/// The separator that most lines hold, so that a comma in a title decides nothing. 0 if there is none.
char findSeparator(const std::vector<GridLine>& lines) {
    char best = 0;
    std::ptrdiff_t most = 0;
    for (const char separator : {';', '\t', ','}) {
        const auto holding = std::count_if(lines.begin(), lines.end(), [&](const GridLine& line) {
            return trimmed(line.text).find(separator) != std::string_view::npos;
        });
        if (holding > most) best = separator;
        most = std::max(most, holding);
    }
    return 2 * most > std::ssize(lines) || (most > 0 && lines.back().text.find(best) != std::string_view::npos) ? best
                                                                                                                : '\0';
}

/// Spreadsheets pad with no-break spaces, and may spell 2 as 2.0 or 2,00.
std::string cleanCell(std::string cell) {
    for (std::size_t at = 0; (at = cell.find("\xC2\xA0", at)) != std::string::npos;) cell[at] = cell[at + 1] = ' ';
    const std::string_view text = trimmed(cell);
    const std::size_t point = text.find_first_of(".,");
    const std::size_t sign = text.starts_with('-') ? 1 : 0;
    const bool isWhole = point != std::string_view::npos && parseDigits(text.substr(sign, point - sign)) &&
                         parseDigits(text.substr(point + 1)) == 0;
    return std::string(isWhole ? text.substr(0, point) : text);
}

void splitAtSeparator(GridLine& line, char separator) {
    std::string cell;
    bool quoted = false;
    for (const char letter : line.text)
        if (letter == '"')
            quoted = !quoted;
        else if (letter != separator || quoted)
            cell += letter;
        else if (line.cells.size() < kMostLineCells)
            line.cells.push_back(cleanCell(std::exchange(cell, {})));
    line.cells.push_back(cleanCell(cell));
}

void splitAtSpaces(GridLine& line) {
    const std::vector<std::string_view> words = splitWords(line.text);
    line.packed = words.size() == 1;
    const std::size_t count = std::min(line.packed ? words.front().size() : words.size(), kMostLineCells);
    for (std::size_t index = 0; index < count; ++index)
        line.cells.emplace_back(line.packed ? words.front().substr(index, 1) : words[index]);
}

/// Moves each line without a filled cell into the blank rows of the next.
void foldBlankRows(GridLines& grid) {
    std::vector<GridLine> kept;
    std::vector<int> blanks;
    for (GridLine& line : grid.lines) {
        blanks.insert(blanks.end(), line.blankRowsAbove.begin(), line.blankRowsAbove.end());
        if (std::any_of(line.cells.begin(), line.cells.end(), isFilled)) {
            line.blankRowsAbove = std::exchange(blanks, {});
            kept.push_back(std::move(line));
        } else if (line.cells.size() > 1) {
            blanks.push_back(line.number);
        }
    }
    grid.lines = std::move(kept);
    grid.blankRowsBelow.insert(grid.blankRowsBelow.begin(), blanks.begin(), blanks.end());
}

}  // namespace

Result<GridLines> splitGrid(std::string_view text) {
    GridLines grid;
    std::vector<std::pair<int, std::string_view>> blanks;
    int number = 1;
    for (std::size_t start = 0; start < text.size(); ++number) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const GridLine line{.number = number, .text = text.substr(start, end - start)};
        start = end + 1;
        if (line.text.find_first_not_of(" \t,;\"") == std::string_view::npos) {
            if (!line.text.empty()) blanks.emplace_back(number, line.text);
            continue;
        }
        if (grid.lines.size() == kMostGridLines)
            return Error{line.place() + "as a grid, this has more rows than the limit of " +
                         std::to_string(limits::kSide)};
        grid.lines.push_back(line);
    }
    const char separator = findSeparator(grid.lines);
    grid.isCsv = separator != 0;
    for (GridLine& line : grid.lines) {
        if (grid.isCsv)
            splitAtSeparator(line, separator);
        else
            splitAtSpaces(line);
        line.text = trimmed(line.text);
    }
    auto next = grid.lines.begin();
    for (const auto& blank : blanks) {
        while (next != grid.lines.end() && next->number < blank.first) ++next;
        if (blank.second.find(separator) != std::string_view::npos)
            (next != grid.lines.end() ? next->blankRowsAbove : grid.blankRowsBelow).push_back(blank.first);
    }
    foldBlankRows(grid);
    if (grid.lines.empty()) return Error{"as a grid, the file has only empty cells"};
    return grid;
}

void blankOut(GridLines& grid, std::string_view filler) {
    for (GridLine& line : grid.lines)
        for (std::string& cell : line.cells)
            if (cell == filler) cell.clear();
    foldBlankRows(grid);
}

std::pair<std::size_t, std::size_t> filledColumns(GridRows rows) {
    std::pair<std::size_t, std::size_t> range{SIZE_MAX, 0};
    for (const GridLine& row : rows)
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            if (isFilled(row.cells[column]))
                range = {std::min(range.first, column), std::max(range.second, column + 1)};
    return range;
}

}  // namespace mw
