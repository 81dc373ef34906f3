#include "core/formats/exchange/layout.h"

#include "core/model/pack.h"

namespace mw {
namespace {

constexpr int kLayoutColors = 6;

Board readShape(const JsonCursor& tiles) {
    const std::vector<JsonCursor> rows = tiles.items(limits::kSide);
    const std::size_t width = rows.empty() ? 0 : rows.front().items(limits::kSide).size();
    if (width == 0) tiles.fail("the board is empty");
    Board board(static_cast<int>(width), static_cast<int>(rows.size()));
    for (int row = 0; row < board.height(); ++row) {
        const std::vector<JsonCursor> cells = rows[row].items();
        if (cells.size() != width)
            rows[row].fail("row " + std::to_string(row) + " has " + std::to_string(cells.size()) +
                           " cells, but the first row has " + std::to_string(width));
        for (int column = 0; column < board.width(); ++column)
            board.pieces[{row, column}] = cells[column].integer(0, 1) == 1 ? Token::random() : Token::hole();
    }
    return board;
}

}  // namespace

bool isLayout(const Json& root) {
    return root.find("tiles") != nullptr;
}

LoadedLevel readLayout(const JsonCursor& cursor, const ImportOptions& options) {
    ObjectCursor object(cursor);
    Level level = blankLevel(options.mode.value_or(Mode::Swap), 0, 0, options.target());
    level.colors = kLayoutColors;
    level.board = readShape(object.require("tiles"));
    if (const auto moves = object.find("moves")) level.moves = moves->integer(0, limits::kMoves);
    if (const auto score = object.find("targetScore"))
        level.goals.push_back({.type = GoalType::Score, .count = score->integer(0, limits::kCount)});
    object.dropRest();

    const std::string note = "a layout names no mode and no colours, so this is a " + std::string(nameOf(level.mode)) +
                             " level with " + std::to_string(kLayoutColors) + " colours";
    return {.level = std::move(level), .notes = {note}, .imported = true, .isNew = true, .format = "layout"};
}

}  // namespace mw
