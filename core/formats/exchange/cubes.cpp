#include "core/formats/exchange/cubes.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/exchange/cell_codes.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

constexpr const char* kNumberKey = "level_number";
constexpr std::array kCubeCodes{"rand", "r", "g", "b", "y", "bo", "s", "v", "t", "hro", "vro"};
constexpr std::array kCubeTokens{"?", "1", "2", "3", "4", "crate", "stone", "vase", "bomb", "row", "column"};

/// A group of five leaves a bomb, which clears 5x5, and two bombs together clear 7x7.
Level cubesLevel(int width, int height) {
    Level level = blankLevel(Mode::Blast, width, height);
    level.colors = 4;
    level.rules.lineAt = level.rules.rainbowAt = 0;
    level.rules.bombAt = 5;
    level.rules.bombRadius = 2;
    level.rules.bigBombRadius = 3;
    return level;
}

/// The nearest code: a special keeps its kind without its colour, and an obstacle its kind without its hits.
const char* cubeCode(const Token& token) {
    const std::string text = token.isElement()                ? token.element
                             : token.special != Special::None ? std::string(nameOf(token.special))
                                                              : std::to_string(token.color);
    for (std::size_t index = 0; index < kCubeTokens.size(); ++index)
        if (text == kCubeTokens[index]) return kCubeCodes[index];
    return kCubeCodes.front();
}

Result<Token> cubeToken(const JsonCursor& code, const Level& level) {
    std::string known;
    for (std::size_t index = 0; index < kCubeCodes.size(); ++index) {
        if (equalIgnoringCase(trimmed(code.text()), kCubeCodes[index])) return parseToken(kCubeTokens[index], level);
        known.append(index > 0 ? ", " : "").append(kCubeCodes[index]);
    }
    return Error{excerpt(code.text()) + " is not one of " + known + "; map it to a token"};
}

/// Games that share this format differ in all of these.
void noteCubesRules(LoadedLevel& loaded) {
    const Level& level = loaded.level;
    loaded.notes.push_back("a cubes file holds no rules, so these are assumed: " + std::to_string(level.colors) +
                           " colours; a group of 5 leaves a bomb, which clears 5x5, and two bombs clear 7x7; no group "
                           "leaves a row or column special or a rainbow");
    loaded.notes.emplace_back(level.goals.empty()
                                  ? "the grid is read from the bottom left; it has no obstacle, so there is no goal"
                                  : "the grid is read from the bottom left, and the goal is to clear every obstacle, "
                                    "each with the hits and traits of Matchwright's own");
    if (std::any_of(level.board.pieces.begin(), level.board.pieces.end(), [](const Token& token) {
            return token.special == Special::Row || token.special == Special::Column;
        }))
        loaded.notes.emplace_back(
            "the board holds row or column specials; if groups leave them in its game, set the "
            "rule lineAt");
}

}  // namespace

bool isCubes(const Json& root) {
    return root.find("grid_width") != nullptr || root.find("grid_height") != nullptr;
}

LoadedLevel readCubes(const JsonCursor& cursor, const ImportOptions& options) {
    ObjectCursor object(cursor);
    const int width = object.require("grid_width").integer(1, limits::kSide);
    const int height = object.require("grid_height").integer(1, limits::kSide);
    LoadedLevel loaded{.level = cubesLevel(width, height), .imported = true, .isNew = true, .format = "cubes level"};
    Level& level = loaded.level;
    if (const auto moves = object.find("move_count")) level.moves = moves->integer(0, limits::kMoves);
    if (const auto number = object.find(kNumberKey))
        level.properties.push_back({.name = kNumberKey, .value = std::to_string(number->integer(0, limits::kCount))});

    const JsonCursor grid = object.require("grid");
    const std::vector<JsonCursor> codes = grid.items();
    if (std::ssize(codes) != std::ptrdiff_t{width} * height)
        grid.fail("has " + std::to_string(codes.size()) + " cells, but grid_width and grid_height ask for " +
                  std::to_string(width * height));
    for (const Cell cell : level.board.pieces.cells()) {
        const JsonCursor& code = codes[(height - 1 - cell.row) * width + cell.column];
        if (auto error = paintCode(loaded, cell, Layer::Pieces, trimmed(code.text()), cubeToken(code, level), options))
            code.fail(error->message);
    }
    level.colors = std::max(level.colors, colorsInUse(level));
    for (const Element* obstacle : usedElements(level))
        level.goals.push_back({.type = GoalType::Clear, .target = obstacle->name});
    object.dropRest();
    noteCubesRules(loaded);
    noteUnusedMapping(loaded, options);
    noteDefaults(loaded, {.rules = true, .goals = true, .colors = true});
    return loaded;
}

ExportedText writeCubes(const Level& level, int number) {
    for (const Property& property : level.properties)
        if (property.name == kNumberKey)
            number = std::min(parseDigits(property.value).value_or(number), limits::kCount);
    const Board& board = level.board;
    Json grid = Json::array();
    for (int row = board.height() - 1; row >= 0; --row)
        for (int column = 0; column < board.width(); ++column)
            grid.items.emplace_back(cubeCode(board.pieces[{row, column}]));

    Json object = Json::object().add(kNumberKey, number);
    object.add("grid_width", board.width()).add("grid_height", board.height()).add("move_count", level.moves);
    object.add("grid", {Json::Kind::Verbatim, compactText(grid)});
    return withLosses(fileText(object), level);
}

}  // namespace mw
