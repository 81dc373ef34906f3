#include "core/formats/exchange/layout.h"

#include "core/formats/exchange/cell_codes.h"
#include "core/model/pack.h"

namespace mw {
namespace {

constexpr int kLayoutColors = 6;

Result<Token> shapeToken(int code) {
    if (code == 0 || code == 1) return code == 1 ? Token::random() : Token::hole();
    return Error{std::to_string(code) + " is neither 1, a cell, nor 0, a hole; map it to a token"};
}

void readShape(const JsonCursor& tiles, LoadedLevel& loaded, const ImportOptions& options) {
    if (tiles.is(Json::Kind::Array) && !tiles.value().items.empty() &&
        tiles.value().items.front().kind != Json::Kind::Array)
        tiles.fail("expected a list of rows, each a list of 0 and 1");
    const std::vector<JsonCursor> rows = tiles.items(limits::kSide);
    const std::size_t width = rows.empty() ? 0 : rows.front().items(limits::kSide).size();
    if (width == 0) tiles.fail("the board is empty");
    Board& board = loaded.level.board;
    board = Board(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int row = 0; row < board.height(); ++row) {
        const std::vector<JsonCursor> cells = rows[row].items();
        if (cells.size() != width)
            rows[row].fail("row " + std::to_string(row) + " has " + std::to_string(cells.size()) +
                           " cells, but the first row has " + std::to_string(width));
        for (int column = 0; column < board.width(); ++column) {
            const int code = cells[column].integer(-limits::kCount, limits::kCount);
            if (auto error =
                    paintCode(loaded, {row, column}, Layer::Pieces, std::to_string(code), shapeToken(code), options))
                cells[column].fail(error->message);
        }
    }
}

}  // namespace

bool isLayout(const Json& root) {
    return root.find("tiles") != nullptr;
}

LoadedLevel readLayout(const JsonCursor& cursor, const ImportOptions& options) {
    ObjectCursor object(cursor);
    LoadedLevel loaded{.imported = true, .isNew = true, .format = "layout"};
    Level& level = loaded.level = blankLevel(options.mode.value_or(Mode::Swap), 0, 0, options.target());
    level.colors = kLayoutColors;
    readShape(object.require("tiles"), loaded, options);
    level.colors = std::max(level.colors, colorsInUse(level));
    if (const auto moves = object.find("moves")) level.moves = moves->integer(0, limits::kMoves);
    if (const auto score = object.find("targetScore"))
        level.goals.push_back({.type = GoalType::Score, .count = score->integer(0, limits::kCount)});
    object.dropRest();

    loaded.notes.push_back("a layout names no mode and no colours, so this is a " + std::string(nameOf(level.mode)) +
                           " level with " + std::to_string(level.colors) + " colours");
    noteUnusedMapping(loaded, options);
    noteDefaults(loaded, {.colors = true});
    return loaded;
}

}  // namespace mw
