#include "core/edit/reshape.h"

#include <algorithm>
#include <cstdlib>

#include "core/edit/comments.h"
#include "core/edit/large.h"

namespace mw {
namespace {

Board remappedBoard(const Board& board, int width, int height, const Mapping& mapping) {
    Board result(width, height, Token::random());
    result.extras = board.extras;
    for (const Cell cell : board.pieces.cells())
        if (const std::optional<Cell> to = mapping.cell(cell); to && result.contains(*to))
            for (const Layer layer : kLayers) result.layer(layer)[*to] = mapping.orientation(board.layer(layer)[cell]);
    carryFixtures(board, result, mapping);
    return result;
}

/// Where a whole column or row goes. One that is turned sideways keeps its number.
std::optional<int> mappedLane(int lane, bool isColumn, const Board& board, const CellMap& map) {
    std::optional<int> found;
    for (int along = 0; along < (isColumn ? board.height() : board.width()); ++along) {
        const Cell cell = isColumn ? Cell{along, lane} : Cell{lane, along};
        const std::optional<Cell> to = board.contains(cell) ? map(cell) : std::nullopt;
        if (!to) continue;
        const int there = isColumn ? to->column : to->row;
        if (found && *found != there) return lane;
        found = there;
    }
    return found;
}

/// A forced move builds on those before it, so the list ends at the first that no longer fits.
std::vector<Move> mappedMoves(const Level& level, const CellMap& map) {
    std::vector<Move> moves;
    for (Move move : level.script.moves) {
        if (move.hasCells()) {
            const std::optional<Cell> from = map(move.from);
            const std::optional<Cell> to = map(move.to);
            if (!from || !to || (wallBetween(move.from, move.to) && swapsTiles(level.mode) && !wallBetween(*from, *to)))
                break;
            move.from = *from;
            move.to = *to;
        }
        moves.push_back(move);
    }
    return moves;
}

std::vector<RefillQueue> mappedQueues(const Level& level, const Board& target, const CellMap& map) {
    const bool columns = isVertical(level.rules.gravity);
    std::vector<RefillQueue> queues;
    for (RefillQueue queue : level.script.refills) {
        const std::optional<int> lane = mappedLane(queue.lane, columns, level.board, map);
        if (!lane || *lane >= (columns ? target.width() : target.height())) continue;
        queue.lane = *lane;
        if (std::none_of(queues.begin(), queues.end(), [&](const RefillQueue& other) { return other.lane == *lane; }))
            queues.push_back(std::move(queue));
    }
    return queues;
}

/// An enemy that loses its columns is pushed back over the board, so that its stats are not lost.
void carryEnemy(Enemy& enemy, const Board& board, int newWidth, const CellMap& map) {
    std::vector<int> columns;
    for (int column = enemy.column; column < enemy.column + enemy.width; ++column)
        if (const std::optional<int> to = mappedLane(column, true, board, map)) columns.push_back(*to);
    if (!columns.empty()) {
        const auto [left, right] = std::minmax_element(columns.begin(), columns.end());
        enemy.column = *left;
        enemy.width = *right - *left + 1;
    }
    const int widest = std::clamp(newWidth, limits::kEnemyMinWidth, limits::kEnemyMaxWidth);
    enemy.width = std::clamp(enemy.width, limits::kEnemyMinWidth, widest);
    enemy.column = std::clamp(enemy.column, 0, std::max(0, newWidth - enemy.width));
}

CellMap within(const Board& board, CellMap map) {
    return [&board, inner = std::move(map)](Cell cell) {
        const std::optional<Cell> to = inner(cell);
        return to && board.contains(*to) ? to : std::nullopt;
    };
}

/// Halves each size before subtracting, so that growing and shrinking by turns does not drift.
int anchorOffset(Anchor anchor, int before, int after) {
    return anchor == Anchor::Start ? 0 : anchor == Anchor::End ? after - before : after / 2 - before / 2;
}

/// Inserts `count` rows or columns before `first`, or removes that many from `first` on if it is negative.
Level spliced(const Level& level, bool columns, int first, int count) {
    const CellMap map = [=](Cell cell) -> std::optional<Cell> {
        int& index = columns ? cell.column : cell.row;
        if (index >= first && index < first - count) return std::nullopt;
        if (index >= first) index += count;
        return cell;
    };
    Level result = remapped(level, level.board.width() + (columns ? count : 0),
                            level.board.height() + (columns ? 0 : count), {map});
    if (count <= 0 || result == level) return result;
    // A large element that the new cells would part stays whole.
    for (const Layer layer : kLayers)
        for (const Cell corner : level.board.pieces.cells())
            if (const Token& token = level.board.layer(layer)[corner];
                token.isLarge() && token.isCorner() && result.board.layer(layer)[*map(corner)] != token)
                result = withCopies(std::move(result), {footprintOf(token, *map(corner))}, {layer, token});
    return result;
}

}  // namespace

Level remapped(const Level& level, int width, int height, const Mapping& mapping) {
    if (width < 1 || height < 1 || width > limits::kSide || height > limits::kSide) return level;
    Level result = level;
    result.board = remappedBoard(level.board, width, height, mapping);
    eraseTorn(result);
    const CellMap kept = within(result.board, mapping.cell);
    result.comments = mappedComments(level, kept);
    result.script.moves = mappedMoves(level, kept);
    result.script.refills = mappedQueues(level, result.board, kept);
    for (RefillQueue& queue : result.script.refills)
        for (Token& piece : queue.pieces) piece = mapping.orientation(std::move(piece));
    for (Wave& wave : result.battle.waves)
        for (Enemy& enemy : wave.enemies) carryEnemy(enemy, level.board, width, kept);
    return result;
}

Board transformed(const Board& board, Transform transform) {
    Level level;
    level.board = board;
    return transformed(level, transform).board;
}

Level resized(const Level& level, int width, int height, Anchor horizontal, Anchor vertical) {
    width = std::clamp(width, 1, limits::kSide);
    height = std::clamp(height, 1, limits::kSide);
    if (width == level.board.width() && height == level.board.height()) return level;
    const int rows = anchorOffset(vertical, level.board.height(), height);
    const int columns = anchorOffset(horizontal, level.board.width(), width);
    return remapped(level, width, height, {[=](Cell cell) { return Cell{cell.row + rows, cell.column + columns}; }});
}

Level withRowInserted(const Level& level, int before) {
    return spliced(level, false, before, 1);
}

Level withColumnInserted(const Level& level, int before) {
    return spliced(level, true, before, 1);
}

Level withoutRows(const Level& level, int first, int count) {
    return spliced(level, false, first, -std::clamp(level.board.height() - first, 0, count));
}

Level withoutColumns(const Level& level, int first, int count) {
    return spliced(level, true, first, -std::clamp(level.board.width() - first, 0, count));
}

Level transformed(const Level& level, Transform transform) {
    const int width = level.board.width();
    const int height = level.board.height();
    const Orientation turn = orientationOf(transform);
    return remapped(level, turn.transposed ? height : width, turn.transposed ? width : height,
                    {[=](Cell cell) { return turn(cell, width, height); }, turn});
}

Level relocated(const Level& level, const Region& region, const Mapping& mapping, LayerSet layers) {
    const Region landing = mapped(region, mapping.cell, level.board);
    Level result = erased(level, united(region, landing), layers);
    for (const Cell cell : region)
        if (const std::optional<Cell> to = mapping.cell(cell))
            for (const Layer layer : kLayers)
                put(result.board, *to, {layer, mapping.orientation(level.board.layer(layer)[cell])}, layers);
    eraseTorn(result);
    if (!layers.has(Layer::Pieces)) return result;
    Board::visitFixtures([&](auto list, const FixtureType& /*type*/) { result.board.*list = level.board.*list; });
    relocateFixtures(result.board, region, mapping, landing);
    const CellMap moved = [&](Cell cell) { return holds(region, cell) ? mapping.cell(cell) : std::optional(cell); };
    result.script.moves = mappedMoves(level, within(level.board, moved));
    const CellMap landed = within(level.board, moved);
    result.comments = mappedComments(level, [&](Cell cell) { return landed(cell).value_or(cell); });
    return result;
}

Mapping transformInPlace(const Region& region, Transform transform, const Board& board) {
    const Orientation turn = orientationOf(transform);
    const Bounds from = boundsOf(region);
    const int width = turn.transposed ? from.height : from.width;
    const int height = turn.transposed ? from.width : from.height;
    const Cell corner{std::clamp(from.corner.row + anchorOffset(Anchor::Middle, height, from.height), 0,
                                 std::max(0, board.height() - height)),
                      std::clamp(from.corner.column + anchorOffset(Anchor::Middle, width, from.width), 0,
                                 std::max(0, board.width() - width))};
    const CellMap map = [=](Cell cell) {
        const Cell inBox =
            turn({cell.row - from.corner.row, cell.column - from.corner.column}, from.width, from.height);
        return Cell{corner.row + inBox.row, corner.column + inBox.column};
    };
    return {map, turn};
}

Region mapped(const Region& region, const CellMap& map, const Board& board) {
    std::vector<Cell> cells;
    for (const Cell cell : region)
        if (const std::optional<Cell> to = map(cell); to && board.contains(*to)) cells.push_back(*to);
    return toRegion(std::move(cells));
}

}  // namespace mw
