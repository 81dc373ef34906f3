#include "core/edit/block.h"

#include <algorithm>
#include <tuple>

#include "core/base/text.h"
#include "core/edit/convert.h"
#include "core/edit/elements.h"
#include "core/edit/large.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string_view trimmedField(std::string_view field) {
    constexpr std::string_view kPadding = " \r\"";
    const std::size_t first = field.find_first_not_of(kPadding);
    if (first == std::string_view::npos) return {};
    return field.substr(first, field.find_last_not_of(kPadding) - first + 1);
}

std::optional<Error> readField(std::string_view field, Cell cell, Level& level) {
    for (const std::string_view part : splitAt(field, '|')) {
        const Layer layer = hostOf(layerOfText(part, level));
        const Result<Token> token = parseToken(part, level, layer);
        if (!token)
            return Error{"row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column) + ": " +
                         token.error().message};
        const Bounds place = footprintOf(*token, cell);
        if (token->isLarge() && hasGround(level.board, place))
            lay(level.board.layer(layer), cell, *token);
        else if (token->kind != Token::Kind::Part)
            put(level.board, cell, {layer, *token});
    }
    return std::nullopt;
}

/// `name` or the first of name2, name3 and so on that is free, or that an earlier paste has given to such an element.
std::string nameOnItsLayer(const Element& element, const Level& level, const Level& source) {
    Level taken;
    for (std::string name = element.name;; name = freeElementName(taken, element.name)) {
        const Element* namesake = findElement(level, name);
        const bool isOwn = name == element.name;
        if (isOwn && (namesake == nullptr || namesake->layer == element.layer)) return name;
        if (!isOwn && findElement(source, name) == nullptr) {
            if (namesake == nullptr) return name;
            // A save renames pictures, and a paste fits products.
            Element same = element;
            std::tie(same.name, same.picture, same.leaves, same.emits) =
                std::tie(namesake->name, namesake->picture, namesake->leaves, namesake->emits);
            if (same == *namesake) return name;
        }
        taken.elements.push_back({.name = name});
    }
}

/// Gives the level the elements of `source` that it lacks, and returns `source` with the names that they have there.
Level adoptElements(Level& level, const Level& source) {
    Level renamed = source;
    for (const Element* used : usedElements(source)) {
        Element element = *findElement(renamed, used->name);
        element.name = nameOnItsLayer(element, level, renamed);
        if (element.name != used->name) renamed = withElement(std::move(renamed), element, used->name);
    }
    const std::size_t ownElements = level.elements.size();
    for (const Element& element : renamed.elements)
        if (findElement(level, element.name) == nullptr && hasRoomForElement(level)) level.elements.push_back(element);
    fitElements(level, ownElements);
    return renamed;
}

}  // namespace

Block copied(const Level& level, const Region& region) {
    const Bounds bounds = boundsOf(region);
    const CellMap map = [&](Cell cell) -> std::optional<Cell> {
        if (!holds(region, cell)) return std::nullopt;
        return Cell{cell.row - bounds.corner.row, cell.column - bounds.corner.column};
    };
    Block block{blankLevel(level.mode, bounds.width, bounds.height),
                shifted(region, -bounds.corner.row, -bounds.corner.column)};
    for (const Cell cell : region)
        for (const Layer layer : kLayers) block.level.board.layer(layer)[*map(cell)] = level.board.layer(layer)[cell];
    carryFixtures(level.board, block.level.board, {map});
    block.level.rules.colorlessSpecials = level.rules.colorlessSpecials;
    eraseTorn(block.level);
    Level whole = block.level;
    whole.elements = level.elements;
    whole.pack = level.pack;
    for (const Element* element : usedElements(whole))
        if (const Element* plain = findElement(block.level, element->name); plain == nullptr || *plain != *element)
            block.level.elements.push_back(*element);
    return block;
}

Block transformed(Block block, Transform transform) {
    for (Cell& cell : block.cells)
        cell = orientationOf(transform)(cell, block.level.board.width(), block.level.board.height());
    return {transformed(block.level, transform), toRegion(std::move(block.cells))};
}

Level pasted(Level level, const Block& block, Cell corner, LayerSet layers, Symmetry symmetry) {
    const Level adopted = adoptElements(level, block.level);
    const Board source = fitted(adopted.board, level);
    for (const Orientation reflect : reflections(symmetry)) {
        const CellMap map = [&](Cell cell) -> std::optional<Cell> {
            if (!holds(block.cells, cell)) return std::nullopt;
            return reflect({corner.row + cell.row, corner.column + cell.column}, level.board.width(),
                           level.board.height());
        };
        const Region landing = mapped(block.cells, map, level.board);
        level = erased(std::move(level), landing, layers);
        for (const Cell cell : block.cells)
            for (const Layer layer : kLayers)
                put(level.board, *map(cell), {layer, reflect(source.layer(layer)[cell])}, layers);
        eraseTorn(level);
        if (layers.has(Layer::Pieces)) carryFixtures(source, level.board, {map, reflect});
    }
    return level;
}

std::vector<std::string> elementsWithoutRoom(Level level, const Block& block) {
    const Level adopted = adoptElements(level, block.level);
    std::vector<std::string> names;
    for (const Element& element : adopted.elements)
        if (findElement(level, element.name) == nullptr) names.push_back(element.name);
    return names;
}

std::string toTable(const Block& block) {
    const Board& board = block.level.board;
    std::string text;
    for (const Cell cell : board.pieces.cells()) {
        if (holds(block.cells, cell)) {
            text += toText(board.pieces[cell], block.level);
            for (const Token* token : {&board.floor[cell], &board.cover[cell]})
                if (!token->isEmpty() && token->isCorner()) text += '|' + toText(*token, block.level);
        }
        text += cell.column + 1 < board.width() ? '\t' : '\n';
    }
    return text;
}

Result<Block> parseTable(std::string_view text, const Level& level) {
    const bool tabs = text.find('\t') != std::string_view::npos;
    Level sheet = blankLevel(level.mode, limits::kSide, limits::kSide);
    sheet.elements = level.elements;
    sheet.pack = level.pack;
    sheet.rules = level.rules;
    Region cells;
    Cell cell;
    for (const std::string_view line : splitAt(text, '\n')) {
        cell.column = 0;
        for (const std::string_view padded : tabs ? splitAt(line, '\t') : splitWords(line)) {
            if (const std::string_view field = trimmedField(padded); !field.empty()) {
                if (!sheet.board.contains(cell))
                    return Error{"the table has more than " + std::to_string(limits::kSide) + " rows or columns"};
                if (const std::optional<Error> error = readField(field, cell, sheet)) return *error;
                cells.push_back(cell);
            }
            ++cell.column;
        }
        ++cell.row;
    }
    if (cells.empty()) return Error{"the text holds no cells"};
    eraseTorn(sheet);
    return copied(sheet, withWholeElements(cells, sheet.board));
}

}  // namespace mw
