#include "core/formats/text_grid_import.h"

#include <algorithm>
#include <span>

#include "core/base/text.h"
#include "core/formats/json_cursor.h"
#include "core/formats/source_text.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

struct GridLine {
    int number = 0;
    std::string_view text;
    std::vector<std::string_view> cells;
    bool packed = false;  ///< One character a cell.

    std::string place() const { return "line " + std::to_string(number) + ": "; }
};

using GridLines = std::span<const GridLine>;

/// Stops at a count that is over the limit whatever stands above the rows.
std::vector<GridLine> filledLines(std::string_view text) {
    std::vector<GridLine> lines;
    int number = 1;
    for (std::size_t start = 0; start < text.size() && std::ssize(lines) <= 2 * std::ptrdiff_t{limits::kSide};
         ++number) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view content = trimmed(text.substr(start, end - start));
        start = end + 1;
        if (content.empty()) continue;
        GridLine line{.number = number, .text = content, .cells = splitWords(content)};
        line.packed = line.cells.size() == 1;
        if (line.packed) {
            line.cells.clear();
            for (std::size_t at = 0; at < content.size(); ++at) line.cells.push_back(content.substr(at, 1));
        }
        lines.push_back(std::move(line));
    }
    return lines;
}

int letterColor(std::string_view cell) {
    constexpr std::string_view kLetters = "rgbyv";
    const std::string letter = lowered(cell);
    const std::size_t index = letter.size() == 1 ? kLetters.find(letter == "p" ? 'v' : letter.front()) : kLetters.npos;
    return index == std::string_view::npos ? 0 : static_cast<int>(index) + 1;
}

bool isNumberCell(std::string_view cell) {
    return parseDigits(cell).has_value();
}

template <class Test>
bool anyCell(GridLines lines, const Test& test) {
    return std::any_of(lines.begin(), lines.end(),
                       [&](const GridLine& line) { return std::any_of(line.cells.begin(), line.cells.end(), test); });
}

/// A row with a typing error in it is still mostly cells, and must be refused, not skipped.
bool isTitle(const GridLine& line, const GridLine& lastRow) {
    if (line.packed == lastRow.packed && line.cells.size() == lastRow.cells.size()) return false;
    const Level anyMode = blankLevel(Mode::Swap, 0, 0);
    const std::size_t judged = std::min<std::size_t>(line.cells.size(), limits::kSide);
    const auto known = std::count_if(
        line.cells.begin(), line.cells.begin() + static_cast<std::ptrdiff_t>(judged), [&](std::string_view cell) {
            return isNumberCell(cell) || letterColor(cell) != 0 || parseToken(cell, anyMode);
        });
    return 3 * static_cast<std::size_t>(known) <= 2 * judged;
}

/// Two or three numbers that cannot be a row like the next line.
bool isSizeLine(GridLines lines) {
    const GridLine& line = lines.front();
    if (lines.size() < 2 || line.packed || line.cells.size() > 3) return false;
    if (!std::all_of(line.cells.begin(), line.cells.end(), isNumberCell)) return false;
    return lines[1].packed || lines[1].cells.size() != line.cells.size() || !anyCell(lines.subspan(1), isNumberCell);
}

std::optional<Error> checkShape(GridLines rows, const GridLine* sizeLine) {
    const std::string limit = " than the limit of " + std::to_string(limits::kSide);
    const std::size_t width = rows.front().cells.size();
    if (width > limits::kSide) return Error{rows.front().place() + "as a text grid, this row has more cells" + limit};
    if (rows.size() > limits::kSide)
        return Error{rows[limits::kSide].place() + "as a text grid, this has more rows" + limit};
    for (const GridLine& row : rows)
        if (row.cells.size() != width)
            return Error{row.place() + "as a text grid, this row has " + std::to_string(row.cells.size()) +
                         " cells, but the first row has " + std::to_string(width)};
    if (sizeLine == nullptr) return std::nullopt;
    // Files differ in which of the two sizes comes first.
    const std::array stated{*parseDigits(sizeLine->cells[0]), *parseDigits(sizeLine->cells[1])};
    const std::array found{static_cast<int>(width), static_cast<int>(rows.size())};
    if (std::is_permutation(stated.begin(), stated.end(), found.begin())) return std::nullopt;
    return Error{sizeLine->place() + "the header " + excerpt(sizeLine->text) + " does not fit the " +
                 std::to_string(rows.size()) + " rows of " + std::to_string(width) + " cells below it"};
}

std::optional<Error> fillBoard(Level& level, GridLines rows, int firstColor) {
    level.board = Board(static_cast<int>(rows.front().cells.size()), static_cast<int>(rows.size()));
    int highest = 1;
    for (const Cell cell : level.board.pieces.cells()) {
        const GridLine& row = rows[cell.row];
        const std::string_view word = row.cells[cell.column];
        std::string text(word);
        if (const auto number = parseDigits(word)) text = std::to_string(std::int64_t{*number} + 1 - firstColor);
        if (const int color = letterColor(word); color != 0) text = std::to_string(color);
        const auto token = parseToken(text, level);
        if (!token) {
            const std::string cause = row.packed && !isNumberCell(word)
                                          ? excerpt(row.text) + " holds more than digits and the letters R G B Y V P"
                                          : token.error().message;
            return Error{row.place() + "as a text grid, at column " + std::to_string(cell.column) + ", " + cause +
                         (firstColor == 0 && isNumberCell(word) ? " (the grid counts its colours from 0)" : "")};
        }
        level.board.pieces[cell] = *token;
        highest = std::max(highest, token->isRandom() ? level.colors : token->color);
    }
    level.colors = highest;
    return std::nullopt;
}

void useSameGameRules(Level& level) {
    level.rules.specials = level.rules.refill = level.rules.shuffle = false;
    level.rules.closeColumns = true;
    level.rules.scoring = Scoring::SameGame;
    level.goals = {{.type = GoalType::Clear, .target = kAllTiles}};
}

}  // namespace

Result<LoadedLevel> readTextGrid(std::string_view text, const ImportOptions& options) {
    const std::vector<GridLine> lines = filledLines(text);
    if (lines.empty()) return Error{"the file is empty"};
    LoadedLevel loaded{.imported = true, .isNew = true, .format = "text grid"};
    GridLines rows = lines;
    for (; rows.size() > 1 && isTitle(rows.front(), rows.back()); rows = rows.subspan(1))
        loaded.notes.push_back(rows.front().place() + "skipped the title " + excerpt(rows.front().text));
    const GridLine* sizeLine = isSizeLine(rows) ? &rows.front() : nullptr;
    if (sizeLine != nullptr) {
        loaded.notes.push_back(sizeLine->place() + "read " + excerpt(sizeLine->text) + " as a header of sizes");
        rows = rows.subspan(1);
    }
    if (auto error = checkShape(rows, sizeLine)) return *error;

    const bool hasLetters = anyCell(rows, [](std::string_view cell) { return letterColor(cell) != 0; });
    const int firstColor =
        !hasLetters && anyCell(rows, [](std::string_view cell) { return parseDigits(cell) == 0; }) ? 0 : 1;
    if (firstColor == 0)
        loaded.notes.emplace_back("the grid holds a 0, so it counts its colours from 0: 0 became 1, and so on");

    const bool hasManyKinds = anyCell(
        rows, [&](std::string_view cell) { return parseDigits(cell).value_or(0) >= limits::kColors + firstColor; });
    const Mode mode = options.mode.value_or(hasManyKinds ? Mode::Link : sizeLine != nullptr ? Mode::Blast : Mode::Swap);
    if (!options.mode)
        loaded.notes.push_back("a text grid names no mode, so this is a " + std::string(nameOf(mode)) + " level");
    loaded.level = blankLevel(mode, 0, 0);
    if (mode == Mode::Blast && sizeLine != nullptr) {
        useSameGameRules(loaded.level);
        loaded.notes.emplace_back("SameGame boards are stored with such a header, so the level has SameGame's rules");
    }
    if (auto error = fillBoard(loaded.level, rows, firstColor)) return *error;
    return loaded;
}

}  // namespace mw
