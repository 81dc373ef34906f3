#include "core/formats/exchange/text_grid.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/formats/csv.h"
#include "core/formats/exchange/cell_codes.h"
#include "core/formats/exchange/grid_headers.h"
#include "core/model/footprint.h"
#include "core/model/pack.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr int kMostTitles = 100;

std::optional<Layer> layerHeading(const GridLine& line) {
    const std::size_t first = line.text.find_first_not_of(" \t,;\"");
    const auto layer = named<Layer>(line.text.substr(first, line.text.find_last_not_of(" \t,;\":") + 1 - first));
    return layer == Layer::Rider ? std::nullopt : layer;
}

/// With the blank rows between them.
std::size_t heightOf(GridRows rows) {
    std::size_t height = rows.size();
    for (std::size_t index = 1; index < rows.size(); ++index) height += rows[index].blankRowsAbove.size();
    return height;
}

class GridReader {
public:
    GridReader(GridLines grid, const ImportOptions& options)
        : grid_(std::move(grid)), options_(options), numbers_(grid_.lines, options) {
        loaded_ = {.imported = true, .isNew = true, .format = grid_.isCsv ? "CSV grid" : "text grid"};
    }

    Result<LoadedLevel> read() {
        cropCanvas();
        if (grid_.lines.empty()) return Error{"as a " + loaded_.format + ", the file has only empty cells"};
        GridRows rest = grid_.lines;
        if (rest.size() > 1 && layerHeading(rest.front()) == Layer::Pieces) rest = rest.subspan(1);
        GridRows pieces = takeBlock(rest);
        skipHeaders(pieces);
        if (auto error = checkShape(pieces)) return *error;
        numbers_.survey(pieces);
        if (auto error = chooseRules(pieces)) return *error;
        if (auto error = fill(Layer::Pieces, pieces, 0)) return *error;
        for (std::array<bool, kLayers.size()> seen{true}; !rest.empty();) {
            const GridLine& heading = rest.front();
            const Layer layer = layerHeading(heading).value_or(Layer::Pieces);
            const GridRows rows = takeBlock(rest).subspan(1);
            if (std::exchange(seen[static_cast<std::size_t>(layer)], true))
                return refuse(heading, "this layer comes twice");
            const auto top = topOfLayer(heading, rows, rest);
            if (!top) return top.error();
            if (auto error = fill(layer, rows, *top)) return *error;
        }
        if (const auto error = joinParts(loaded_.level.board); error && !options_.onlyListsTiles)
            return Error{"as a " + loaded_.format + ", " + error->message};
        loaded_.level.colors = colorsInUse(loaded_.level);
        noteUnusedMapping(loaded_, options_);
        noteDefaults(loaded_, {.rules = hasOwnRules_});
        return std::move(loaded_);
    }

private:
    /// The first line and those after it, up to the next layer's heading.
    static GridRows takeBlock(GridRows& rest) {
        std::size_t count = 1;
        while (count < rest.size() && !layerHeading(rest[count])) ++count;
        const GridRows block = rest.first(count);
        rest = rest.subspan(count);
        return block;
    }

    Error refuse(const GridLine& line, const std::string& cause) const {
        return {line.place() + "as a " + loaded_.format + ", " + cause};
    }

    /// Tiled exports the whole of a map, however small the board on it.
    void cropCanvas() {
        const GridRows lines = grid_.lines;
        if (!numbers_.areTiledIds() || !grid_.isCsv || std::any_of(lines.begin(), lines.end(), layerHeading) ||
            std::max(lines.size(), filledColumns(lines).second) <= limits::kSide)
            return;
        blankOut(grid_, "-1");
        loaded_.notes.emplace_back("the grid is larger than a board may be, so it was cropped to its tiles");
    }

    void skipHeaders(GridRows& rows) {
        for (; titles_ < kMostTitles && hasTitle(rows, numbers_, options_); rows = rows.subspan(1), ++titles_)
            loaded_.notes.push_back(rows.front().place() + "skipped the title " + excerpt(rows.front().text));
        if (grid_.isCsv || !hasSizeLine(rows)) return;
        sizeLine_ = &rows.front();
        loaded_.notes.push_back(sizeLine_->place() + "read " + excerpt(sizeLine_->text) + " as a header of sizes");
        rows = rows.subspan(1);
    }

    std::optional<Error> checkShape(GridRows rows) {
        const auto columns = filledColumns(grid_.isCsv ? rows : rows.first(1));
        firstColumn_ = columns.first;
        const std::array found{static_cast<int>(columns.second - columns.first), static_cast<int>(heightOf(rows))};
        const std::string limit = " than the limit of " + std::to_string(limits::kSide);
        if (found[0] > limits::kSide) return refuse(rows.front(), "this has more columns" + limit);
        if (found[1] > limits::kSide)
            return refuse(rows[std::min<std::size_t>(limits::kSide, rows.size() - 1)], "this has more rows" + limit);
        board_ = Board(found[0], found[1], Token::hole());
        if (sizeLine_ == nullptr) return std::nullopt;
        // Files differ in which of the two sizes comes first.
        const std::array stated{parseDigits(sizeLine_->cells[0]), parseDigits(sizeLine_->cells[1])};
        if (std::is_permutation(stated.begin(), stated.end(), found.begin())) return std::nullopt;
        return refuse(*sizeLine_, "the header " + excerpt(sizeLine_->text) + " does not fit the " +
                                      std::to_string(found[1]) + " rows of " + std::to_string(found[0]) +
                                      " cells below it");
    }

    /// What the mapping says counts as if it stood in the cells.
    template <class Test>
    bool anyToken(GridRows rows, const Test& test) const {
        return countCells(rows, [&](const std::string& cell) {
                   const std::string* mapped = mappedToken(numbers_.codeOf(cell), options_);
                   return test(mapped != nullptr ? *mapped : numbers_.numberOf(cell) ? std::string() : cell);
               }) > 0;
    }

    std::optional<Error> chooseRules(GridRows rows) {
        if (!options_.mode && numbers_.needLink() && numbers_.lookLikeCodes(titles_))
            return refuse(rows.front(),
                          "these numbers are too high for colours, and look like another game's codes; "
                          "map them to tokens, or choose the mode link if they are its kinds");
        const bool isLink = numbers_.needLink() ||
                            anyToken(rows, [](std::string_view text) { return parseDigits(text) > limits::kColors; });
        const bool isBlast = sizeLine_ != nullptr || anyToken(rows, [](std::string_view text) {
                                 return named<Special>(text).value_or(Special::Rainbow) != Special::Rainbow;
                             });
        const Mode mode = options_.mode.value_or(isLink ? Mode::Link : isBlast ? Mode::Blast : Mode::Swap);
        if (const auto note = numbers_.note(mode)) loaded_.notes.push_back(*note);
        if (!options_.mode)
            loaded_.notes.push_back("a grid names no mode, so this is a " + std::string(nameOf(mode)) + " level");
        Level& level = loaded_.level = blankLevel(mode, 0, 0, options_.target());
        level.board = std::move(board_);
        hasOwnRules_ = tapsGroups(mode) && sizeLine_ != nullptr;
        if (!hasOwnRules_) return std::nullopt;
        level.rules.specials = level.rules.refill = level.rules.shuffle = false;
        level.rules.closeColumns = true;
        level.rules.scoring = Scoring::SameGame;
        level.goals = {{.type = GoalType::Clear, .target = kAllTiles}};
        loaded_.notes.emplace_back("SameGame boards are stored with such a header, so the level has SameGame's rules");
        return std::nullopt;
    }

    /// The board's row for a layer's first line. Blank rows around the layer count as far as the board has room.
    Result<std::size_t> topOfLayer(const GridLine& heading, GridRows rows, GridRows rest) {
        const auto height = static_cast<std::size_t>(loaded_.level.board.height());
        const std::size_t own = heightOf(rows);
        const std::size_t above = rows.empty() ? 0 : rows.front().blankRowsAbove.size();
        const std::size_t below = (rest.empty() ? grid_.blankRowsBelow : rest.front().blankRowsAbove).size();
        // A spreadsheet leaves out the blank rows at its end.
        const bool mayEndEarly =
            rest.empty() && grid_.isCsv && countCells(rows, isFilled) < std::ssize(rows) * loaded_.level.board.width();
        if (own > height || (above + own + below < height && !mayEndEarly))
            return refuse(heading, "this layer has " + std::to_string(own > height ? own : above + own + below) +
                                       " rows, but the pieces have " + std::to_string(height));
        if (rows.size() < height) loaded_.notes.push_back(heading.place() + "this layer's blank rows hold nothing");
        return std::min(above, height - own);
    }

    std::optional<Error> fill(Layer layer, GridRows rows, std::size_t top) {
        const int width = loaded_.level.board.width();
        const std::size_t end = firstColumn_ + static_cast<std::size_t>(width);
        for (std::size_t index = 0; index < rows.size(); ++index) {
            const GridLine& line = rows[index];
            if (index > 0 && layer == Layer::Pieces)
                for (const int blank : line.blankRowsAbove)
                    loaded_.notes.push_back("line " + std::to_string(blank) + ": this blank row became a row of holes");
            if (const auto filled = filledColumns(rows.subspan(index, 1));
                line.cells.size() < end || filled.first < firstColumn_ || filled.second > end)
                return refuse(line, "this row has " + std::to_string(line.cells.size()) + " cells, but others have " +
                                        std::to_string(end));
            const auto row = static_cast<int>(top + heightOf(rows.first(index + 1)) - 1);
            for (int column = 0; column < width; ++column)
                if (auto error = paint(layer, {row, column}, line)) return error;
        }
        return std::nullopt;
    }

    std::string tokenText(const std::string& word, Layer layer) const {
        if (numbers_.isBlank(word)) return layer == Layer::Pieces ? "#" : ".";
        if (layer != Layer::Pieces) return word;
        if (const auto number = numbers_.numberOf(word))
            return std::to_string(numbers_.colorOf(*number, loaded_.level.mode));
        return letterColor(word) != 0 ? std::to_string(letterColor(word)) : word;
    }

    std::optional<Error> paint(Layer layer, Cell cell, const GridLine& line) {
        const std::string& word = line.cells[firstColumn_ + cell.column];
        if (word.empty() && layer == Layer::Pieces && !std::exchange(hasHoles_, true))
            loaded_.notes.emplace_back("cells left blank became holes");
        const std::string code = numbers_.codeOf(word);
        const bool isNumber = numbers_.numberOf(word).has_value();
        const bool isMapped = mappedToken(code, options_) != nullptr;
        const std::string text = tokenText(word, layer);
        const auto token = parseToken(text, loaded_.level, layer);
        // A token that is spelled out is no code, and is not offered for mapping.
        if (token && !isMapped && !isNumber && (word.empty() || text == word)) {
            if (layer == Layer::Pieces || !token->isEmpty()) loaded_.level.board.layer(layer)[cell] = *token;
            return std::nullopt;
        }
        const auto error = paintCode(loaded_, cell, layer, code, token, options_);
        if (!error) return std::nullopt;
        if (line.packed && !isNumber && !isMapped)
            return refuse(line, excerpt(line.text) +
                                    " holds more than digits and the letters R G B Y V P; map the others to tokens");
        const bool isShifted = isNumber && !isMapped && numbers_.countFromZero();
        return refuse(line, "at column " + std::to_string(cell.column) + ", " + error->message +
                                (isShifted ? " (the grid counts from 0)" : ""));
    }

    GridLines grid_;
    const ImportOptions& options_;
    GridNumbers numbers_;
    LoadedLevel loaded_;
    Board board_;
    const GridLine* sizeLine_ = nullptr;
    std::size_t firstColumn_ = 0;
    int titles_ = 0;
    bool hasOwnRules_ = false;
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
