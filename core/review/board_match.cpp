#include "core/review/board_match.h"

#include <map>

#include "core/edit/reshape.h"
#include "core/model/token_text.h"

namespace mw::review {
namespace {

/// The plainest comes first.
std::vector<AxisMap> waysToResize(int from, int to) {
    if (from == to) return {AxisMap::unchanged(to)};
    if (from > to) {
        std::vector<AxisMap> ways = waysToResize(to, from);
        for (AxisMap& way : ways) way = way.inverse();
        return ways;
    }
    std::vector<AxisMap> ways;
    const auto add = [&](int first, int by) {
        AxisMap& way = ways.emplace_back(AxisMap{{}, to});
        for (int index = 0; index < from; ++index) way.to.emplace_back(index < first ? index : index + by);
    };
    add(from, 0);
    for (int by = to - from; by > 0; --by) add(0, by);
    for (int first = from - 1; first > 0; --first) add(first, to - from);
    return ways;
}

/// `row 0`, `columns 3, 4`, or nothing if each has a partner.
std::string unpairedWords(const AxisMap& map, const std::string& noun) {
    std::string numbers;
    int count = 0;
    for (int index = 0; index < std::ssize(map.to); ++index)
        if (!map.to[index]) numbers.append(count++ == 0 ? " " : ", ").append(std::to_string(index));
    return count == 0 ? "" : noun + (count > 1 ? "s" : "") + numbers;
}

}  // namespace

AxisMap AxisMap::unchanged(int size) {
    AxisMap map{{}, size};
    for (int index = 0; index < size; ++index) map.to.emplace_back(index);
    return map;
}

AxisMap AxisMap::inverse() const {
    AxisMap map{std::vector<std::optional<int>>(size), static_cast<int>(to.size())};
    for (int index = 0; index < map.size; ++index)
        if (to[index]) map.to[*to[index]] = index;
    return map;
}

AxisMap AxisMap::then(const AxisMap& next) const {
    AxisMap map{to, next.size};
    for (std::optional<int>& index : map.to)
        if (index) index = next.to[*index];
    return map;
}

std::optional<Cell> BoardMap::operator()(Cell cell) const {
    if (cell.row < 0 || cell.row >= std::ssize(rows.to) || cell.column < 0 || cell.column >= std::ssize(columns.to))
        return std::nullopt;
    const std::optional<int> row = rows.to[cell.row];
    const std::optional<int> column = columns.to[cell.column];
    return row && column ? std::optional(Cell{*row, *column}) : std::nullopt;
}

Grid<std::string> cellSignatures(const Level& level) {
    const Board& board = level.board;
    Grid<std::string> signatures(board.width(), board.height());
    for (const Cell cell : board.pieces.cells())
        for (const Layer layer : kLayers) {
            Token whole = board.layer(layer)[cell];
            whole.part = {};
            if (layer == Layer::Pieces || !whole.isEmpty())
                signatures[cell].append(layer == Layer::Pieces ? "" : " ").append(toText(whole, level));
        }
    const auto add = [&](Cell cell, const std::string& text) {
        if (board.contains(cell)) signatures[cell].append(" ").append(text);
    };
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        for (const auto& fixture : board.*list) {
            std::string text = type.key;
            forEachIn<Direction>(fixture, [&](Direction side) { text.append(" ").append(nameOf(side)); });
            forEachIn<Token>(fixture, [&](const Token& token) { text.append(" ").append(toText(token, level)); });
            forEachIn<int>(fixture, [&](int number) { text.append(" ").append(std::to_string(number)); });
            for (const Cell cell : cellsOf(fixture)) add(cell, text);
        }
    });
    for (const Comment& comment : level.comments) add(comment.cell, '"' + comment.text + '"');
    return signatures;
}

BoardMap matchBoards(const Level& before, const Level& after) {
    const std::vector<AxisMap> rowWays = waysToResize(after.board.height(), before.board.height());
    const std::vector<AxisMap> columnWays = waysToResize(after.board.width(), before.board.width());
    BoardMap best{rowWays.front(), columnWays.front()};
    if (rowWays.size() == 1 && columnWays.size() == 1) return best;
    std::map<std::string, int> numbers{{"?", 0}};
    const auto numbered = [&](const Level& level) {
        const Grid<std::string> signatures = cellSignatures(level);
        Grid<int> grid(signatures.width(), signatures.height());
        for (const Cell cell : grid.cells())
            grid[cell] = numbers.emplace(signatures[cell], static_cast<int>(numbers.size())).first->second;
        return grid;
    };
    const Grid<int> old = numbered(before);
    const Grid<int> now = numbered(after);
    const std::vector<Cell> cells = now.cells();
    int fewest = static_cast<int>(cells.size()) + 1;
    for (const AxisMap& rows : rowWays)
        for (const AxisMap& columns : columnWays) {
            const BoardMap back{rows, columns};
            int misses = 0;
            for (const Cell cell : cells) {
                const std::optional<Cell> was = back(cell);
                if (now[cell] != (was ? old[*was] : 0) && ++misses >= fewest) break;
            }
            if (misses >= fewest) continue;
            fewest = misses;
            best = back;
        }
    return best.inverse();
}

Level carried(const Level& level, const BoardMap& map) {
    if (map.rows.isUnchanged() && map.columns.isUnchanged()) return level;
    return remapped(level, map.columns.size, map.rows.size, {map});
}

std::string sizeWords(const Board& board) {
    return std::to_string(board.width()) + "×" + std::to_string(board.height());
}

std::string resizeWords(const BoardMap& map) {
    std::string words = std::to_string(map.columns.size) + "×" + std::to_string(map.rows.size);
    for (const auto& [axis, noun] : {std::pair(&map.rows, "row"), std::pair(&map.columns, "column")}) {
        if (const std::string added = unpairedWords(axis->inverse(), noun); !added.empty()) words += ", new " + added;
        if (const std::string gone = unpairedWords(*axis, noun); !gone.empty()) words += ", without " + gone;
    }
    return words;
}

}  // namespace mw::review
