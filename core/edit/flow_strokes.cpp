#include "core/edit/flow_strokes.h"

#include <algorithm>
#include <cstdlib>

#include "core/edit/fixtures.h"
#include "core/rules/geometry.h"

namespace mw {
namespace {

/// Where the cell's own gravity stands in the sorted list, or would.
auto placeOfPull(auto& gravity, Cell cell) {
    return std::partition_point(gravity.begin(), gravity.end(), [cell](const Pull& pull) { return pull.cell < cell; });
}

bool meets(const Conveyor& conveyor, const Region& region) {
    return std::any_of(conveyor.cells.begin(), conveyor.cells.end(), [&](Cell cell) { return holds(region, cell); });
}

}  // namespace

std::optional<Direction> directionBetween(Cell from, Cell to) {
    for (const Direction direction : kDirections)
        if (neighbor(from, direction) == to) return direction;
    return std::nullopt;
}

Stroke extended(Stroke stroke, Cell to) {
    if (stroke.empty()) return {to};
    while (stroke.back() != to) {
        const int rows = to.row - stroke.back().row;
        const int columns = to.column - stroke.back().column;
        const Direction across = columns > 0 ? Direction::Right : Direction::Left;
        const Direction along = rows > 0 ? Direction::Down : Direction::Up;
        const Cell next = neighbor(stroke.back(), std::abs(columns) > std::abs(rows) ? across : along);
        if (stroke.size() > 1 && stroke[stroke.size() - 2] == next)
            stroke.pop_back();
        else
            stroke.push_back(next);
    }
    return stroke;
}

std::vector<Stroke> mirroredStrokes(const Stroke& stroke, Symmetry symmetry, const Board& board) {
    std::vector<Stroke> images;
    for (const Orientation reflect : reflections(symmetry))
        for (Cell& cell : images.emplace_back(stroke)) cell = reflect(cell, board.width(), board.height());
    return images;
}

const Conveyor* conveyorAt(const Board& board, Cell cell) {
    for (const Conveyor& conveyor : board.conveyors)
        if (meets(conveyor, {cell})) return &conveyor;
    return nullptr;
}

Level withConveyor(Level level, const Stroke& stroke) {
    Conveyor laid;
    for (const Cell cell : stroke)
        if (isGround(level.board, cell) && std::find(laid.cells.begin(), laid.cells.end(), cell) == laid.cells.end())
            laid.cells.push_back(cell);
    if (laid.cells.size() < 2) return level;
    if (const Conveyor* old = conveyorAt(level.board, laid.cells.front())) laid.extras = old->extras;
    level = withoutConveyors(std::move(level), toRegion(laid.cells));
    if (level.board.conveyors.size() < limits::kConveyors) level.board.conveyors.push_back(std::move(laid));
    return level;
}

Level withoutConveyors(Level level, const Region& region) {
    std::erase_if(level.board.conveyors, [&](const Conveyor& conveyor) { return meets(conveyor, region); });
    return level;
}

Direction gravityAt(const Level& level, Cell cell) {
    const auto own = placeOfPull(level.board.gravity, cell);
    const bool hasOwn = own != level.board.gravity.end() && own->cell == cell;
    return hasOwn && allows(level.mode, Mechanic::CellGravity) ? own->direction : fallDirection(level);
}

Level withGravity(Level level, const Stroke& stroke) {
    std::vector<Pull>& gravity = level.board.gravity;
    std::optional<Direction> way;
    for (std::size_t index = 0; index < stroke.size(); ++index) {
        const Cell cell = stroke[index];
        if (index + 1 < stroke.size()) way = directionBetween(cell, stroke[index + 1]);
        if (!way || !isGround(level.board, cell)) continue;
        if (const auto place = placeOfPull(gravity, cell); place != gravity.end() && place->cell == cell)
            place->direction = *way;
        else
            gravity.insert(place, {cell, *way});
    }
    return level;
}

Level withoutGravity(Level level, const Region& region) {
    std::erase_if(level.board.gravity, [&](const Pull& pull) { return holds(region, pull.cell); });
    return level;
}

}  // namespace mw
