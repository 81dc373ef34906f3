#include "core/formats/exchange/text_grid.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/base/text.h"
#include "core/formats/csv.h"
#include "core/formats/exchange/grid_lines.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

using Rows = std::span<GridLine>;

int letterColor(std::string_view cell) {
    constexpr std::string_view kLetters = "rgbyv";
    if (cell.size() != 1) return 0;
    const char letter = lowered(cell).front();
    const std::size_t index = kLetters.find(letter == 'p' ? 'v' : letter);
    return index == std::string_view::npos ? 0 : static_cast<int>(index) + 1;
}

bool isNumberCell(std::string_view cell) {
    return parseDigits(cell).has_value();
}

bool isFilled(std::string_view cell) {
    return !cell.empty();
}

template <class Test>
std::ptrdiff_t countCells(Rows rows, const Test& test) {
    std::ptrdiff_t count = 0;
    for (const GridLine& row : rows) count += std::count_if(row.cells.begin(), row.cells.end(), test);
    return count;
}

std::optional<Layer> layerHeading(const GridLine& line) {
    const std::size_t first = line.text.find_first_not_of(" \t,;\"");
    return named<Layer>(line.text.substr(first, line.text.find_last_not_of(" \t,;\":") + 1 - first));
}

/// A row with a typing error in it is still mostly cells, and must be refused, not skipped.
bool hasTitle(Rows rows, const PackRef& pack) {
    if (rows.size() < 2) return false;
    const Level swap = blankLevel(Mode::Swap, 0, 0, pack);
    const Level blast = blankLevel(Mode::Blast, 0, 0, pack);
    const auto known = countCells(rows.first(1), [&](std::string_view cell) {
        return isNumberCell(cell) || letterColor(cell) != 0 || parseToken(cell, swap) || parseToken(cell, blast);
    });
    const auto filled = countCells(rows.first(1), isFilled);
    const bool isShapedLikeRow = rows.front().packed == rows.back().packed && filled == std::ssize(rows.back().cells);
    return isShapedLikeRow ? 3 * known < filled : 3 * known <= 2 * filled;
}

/// Two or three numbers that cannot be a row like the next line.
bool hasSizeLine(Rows rows) {
    const GridLine& line = rows.front();
    if (rows.size() < 2 || line.packed || line.cells.size() > 3) return false;
    if (countCells(rows.first(1), isNumberCell) != std::ssize(line.cells)) return false;
    return rows[1].packed || rows[1].cells.size() != line.cells.size() ||
           countCells(rows.subspan(1), isNumberCell) == 0;
}

/// The columns of a sheet from the first to the last that hold anything.
std::pair<std::size_t, std::size_t> filledColumns(Rows rows) {
    std::pair<std::size_t, std::size_t> range{SIZE_MAX, 0};
    for (const GridLine& row : rows)
        for (std::size_t column = 0; column < row.cells.size(); ++column)
            if (isFilled(row.cells[column]))
                range = {std::min(range.first, column), std::max(range.second, column + 1)};
    return range;
}

class GridReader {
public:
    GridReader(GridLines grid, const ImportOptions& options) : grid_(std::move(grid)), options_(options) {
        loaded_ = {.imported = true, .isNew = true, .format = grid_.isCsv ? "CSV grid" : "text grid"};
    }

    Result<LoadedLevel> read() {
        Rows rest = grid_.lines;
        if (rest.size() > 1 && layerHeading(rest.front()) == Layer::Pieces) rest = rest.subspan(1);
        Rows pieces = takeBlock(rest);
        skipHeaders(pieces);
        if (auto error = checkShape(pieces)) return *error;
        chooseRules(pieces);
        if (auto error = fill(Layer::Pieces, pieces)) return *error;
        for (std::array<bool, kLayers.size()> seen{true}; !rest.empty();) {
            const GridLine& heading = rest.front();
            const Layer layer = layerHeading(heading).value_or(Layer::Pieces);
            const Rows rows = takeBlock(rest).subspan(1);
            if (std::exchange(seen[static_cast<std::size_t>(layer)], true))
                return refuse(heading, "this layer comes twice");
            if (rows.size() != pieces.size())
                return refuse(heading, "this layer has " + std::to_string(rows.size()) + " rows, but the pieces have " +
                                           std::to_string(pieces.size()));
            if (auto error = fill(layer, rows)) return *error;
        }
        return std::move(loaded_);
    }

private:
    /// The first line and those after it, up to the next layer's heading.
    static Rows takeBlock(Rows& rest) {
        std::size_t count = 1;
        while (count < rest.size() && !layerHeading(rest[count])) ++count;
        const Rows block = rest.first(count);
        rest = rest.subspan(count);
        return block;
    }

    Error refuse(const GridLine& line, const std::string& cause) const {
        return {line.place() + "as a " + loaded_.format + ", " + cause};
    }

    void skipHeaders(Rows& rows) {
        for (; hasTitle(rows, options_.target()); rows = rows.subspan(1))
            loaded_.notes.push_back(rows.front().place() + "skipped the title " + excerpt(rows.front().text));
        if (grid_.isCsv || !hasSizeLine(rows)) return;
        sizeLine_ = &rows.front();
        loaded_.notes.push_back(sizeLine_->place() + "read " + excerpt(sizeLine_->text) + " as a header of sizes");
        rows = rows.subspan(1);
    }

    std::optional<Error> checkShape(Rows rows) {
        const auto columns = filledColumns(grid_.isCsv ? rows : rows.first(1));
        firstColumn_ = columns.first;
        const std::array found{static_cast<int>(columns.second - columns.first), static_cast<int>(rows.size())};
        const std::string limit = " than the limit of " + std::to_string(limits::kSide);
        if (found[0] > limits::kSide) return refuse(rows.front(), "this has more columns" + limit);
        if (found[1] > limits::kSide) return refuse(rows[limits::kSide], "this has more rows" + limit);
        board_ = Board(found[0], found[1]);
        if (sizeLine_ == nullptr) return std::nullopt;
        // Files differ in which of the two sizes comes first.
        const std::array stated{parseDigits(sizeLine_->cells[0]), parseDigits(sizeLine_->cells[1])};
        if (std::is_permutation(stated.begin(), stated.end(), found.begin())) return std::nullopt;
        return refuse(*sizeLine_, "the header " + excerpt(sizeLine_->text) + " does not fit the " +
                                      std::to_string(found[1]) + " rows of " + std::to_string(found[0]) +
                                      " cells below it");
    }

    void chooseRules(Rows rows) {
        const auto any = [&](const auto& test) { return countCells(rows, test) > 0; };
        countsFromZero_ = any([](std::string_view cell) { return parseDigits(cell) == 0; }) && !any(letterColor);
        if (countsFromZero_)
            loaded_.notes.emplace_back("the grid holds a 0, so it counts its colours from 0: 0 became 1, and so on");
        const int highest = limits::kColors - (countsFromZero_ ? 1 : 0);
        const bool isLink = any([&](std::string_view cell) { return parseDigits(cell).value_or(0) > highest; });
        const bool isBlast = sizeLine_ != nullptr || any([](std::string_view cell) {
                                 return named<Special>(cell).value_or(Special::Rainbow) != Special::Rainbow;
                             });
        const Mode mode = options_.mode.value_or(isLink ? Mode::Link : isBlast ? Mode::Blast : Mode::Swap);
        if (!options_.mode)
            loaded_.notes.push_back("a grid names no mode, so this is a " + std::string(nameOf(mode)) + " level");
        Level& level = loaded_.level = blankLevel(mode, 0, 0, options_.target());
        level.board = std::move(board_);
        if (!any([](std::string_view cell) { return cell.starts_with('?'); })) level.colors = 1;
        if (!tapsGroups(mode) || sizeLine_ == nullptr) return;
        level.rules.specials = level.rules.refill = level.rules.shuffle = false;
        level.rules.closeColumns = true;
        level.rules.scoring = Scoring::SameGame;
        level.goals = {{.type = GoalType::Clear, .target = kAllTiles}};
        loaded_.notes.emplace_back("SameGame boards are stored with such a header, so the level has SameGame's rules");
    }

    std::string tokenText(const std::string& cell, Layer layer) {
        if (layer != Layer::Pieces) return cell.empty() ? "." : cell;
        if (cell.empty() && !std::exchange(hasHoles_, true))
            loaded_.notes.emplace_back("cells left blank became holes");
        if (const auto number = parseDigits(cell))
            return std::to_string(std::int64_t{*number} + (countsFromZero_ ? 1 : 0));
        if (const int color = letterColor(cell); color != 0) return std::to_string(color);
        return cell.empty() ? "#" : cell;
    }

    std::optional<Error> fill(Layer layer, Rows rows) {
        Level& level = loaded_.level;
        const std::size_t end = firstColumn_ + static_cast<std::size_t>(level.board.width());
        for (const Cell cell : level.board.pieces.cells()) {
            const GridLine& row = rows[cell.row];
            if (const auto filled = filledColumns(rows.subspan(cell.row, 1));
                row.cells.size() < end || filled.first < firstColumn_ || filled.second > end)
                return refuse(row, "this row has " + std::to_string(row.cells.size()) + " cells, but others have " +
                                       std::to_string(end));
            const std::string& word = row.cells[firstColumn_ + cell.column];
            const auto token = parseToken(tokenText(word, layer), level, layer);
            if (!token && row.packed && !isNumberCell(word))
                return refuse(row, excerpt(row.text) + " holds more than digits and the letters R G B Y V P");
            if (!token)
                return refuse(row, "at column " + std::to_string(cell.column) + ", " + token.error().message +
                                       (countsFromZero_ && isNumberCell(word) ? " (the grid counts from 0)" : ""));
            level.board.layer(layer)[cell] = *token;
            level.colors = std::max(level.colors, token->color);
        }
        return std::nullopt;
    }

    GridLines grid_;
    const ImportOptions& options_;
    LoadedLevel loaded_;
    Board board_;
    const GridLine* sizeLine_ = nullptr;
    std::size_t firstColumn_ = 0;
    bool countsFromZero_ = false;
    bool hasHoles_ = false;
};

}  // namespace

Result<LoadedLevel> readTextGrid(std::string_view text, const ImportOptions& options) {
    auto grid = splitGrid(text);
    if (!grid) return grid.error();
    return GridReader(std::move(*grid), options).read();
}

ExportedText writeCsvGrid(const Level& level) {
    const Board& board = level.board;
    std::string text;
    for (const Layer layer : kLayers) {
        if (layer != Layer::Pieces) {
            if (board.layer(layer) == Grid<Token>(board.width(), board.height())) continue;
            text += csvRow({}) + csvRow({nameOf(layer)});
        }
        for (int row = 0; row < board.height(); ++row) {
            // A row of one cell still needs a comma, or 12 would be read as two cells.
            std::vector<Json> cells(static_cast<std::size_t>(std::max(2, board.width())));
            for (int column = 0; column < board.width(); ++column)
                cells[column] = toText(board.layer(layer)[{row, column}], level);
            text += csvRow(cells);
        }
    }
    return withLosses(std::move(text), level);
}

}  // namespace mw
