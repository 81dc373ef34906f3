#include "core/edit/fixtures.h"

#include <algorithm>

#include "core/model/limits.h"

namespace mw {
namespace {

template <class Fixture>
void carryOnCells(const std::vector<Fixture>& source, std::vector<Fixture>& target, const CellMap& map) {
    for (Fixture fixture : source) {
        const std::optional<Cell> cell = map(fixture.cell);
        if (!cell || std::any_of(target.begin(), target.end(), [&](const Fixture& it) { return it.cell == *cell; }))
            continue;
        fixture.cell = *cell;
        target.push_back(std::move(fixture));
    }
}

void carryWalls(const Board& source, Board& target, const CellMap& map) {
    for (const Wall& wall : source.walls) {
        const Cell beyond = neighbor(wall.cell, wall.side);
        const std::optional<Cell> first = map(wall.cell);
        const std::optional<Cell> second = source.contains(beyond) ? map(beyond) : first;
        if (!first || !second) continue;
        // Where the two cells were parted, as by an inserted row, the wall stays with the first.
        Wall moved = wallBetween(*first, *second).value_or(Wall{*first, wall.side});
        moved.extras = wall.extras;
        const auto sameEdge = [&](const Wall& other) { return other.cell == moved.cell && other.side == moved.side; };
        if (std::none_of(target.walls.begin(), target.walls.end(), sameEdge)) target.walls.push_back(std::move(moved));
    }
}

void carryPortals(const Board& source, Board& target, const CellMap& map) {
    for (const Portal& portal : source.portals) {
        const Portal moved{portal.from ? map(*portal.from) : std::nullopt, portal.to ? map(*portal.to) : std::nullopt,
                           portal.extras};
        const bool whole =
            moved.from.has_value() == portal.from.has_value() && moved.to.has_value() == portal.to.has_value();
        if (whole && target.portals.size() < limits::kPortals) target.portals.push_back(moved);
    }
}

}  // namespace

std::optional<Wall> wallBetween(Cell first, Cell second) {
    for (const Direction side : {Direction::Right, Direction::Down})
        if (neighbor(std::min(first, second), side) == std::max(first, second))
            return Wall{std::min(first, second), side};
    return std::nullopt;
}

bool removeCellFixtures(Board& board, const Region& region) {
    const auto inside = [&](const std::optional<Cell>& cell) { return cell && holds(region, *cell); };
    std::size_t removed = std::erase_if(board.spawners, [&](const Spawner& spawner) { return inside(spawner.cell); });
    removed += std::erase_if(board.exits, [&](const Exit& exit) { return inside(exit.cell); });
    removed +=
        std::erase_if(board.portals, [&](const Portal& portal) { return inside(portal.from) || inside(portal.to); });
    return removed > 0;
}

void removeFixtures(Board& board, const Region& region) {
    removeCellFixtures(board, region);
    std::erase_if(board.walls, [&](const Wall& wall) {
        return holds(region, wall.cell) && holds(region, neighbor(wall.cell, wall.side));
    });
}

void removeFixturesOnHoles(Board& board, const Region& region) {
    Region holes = clipped(region, board);
    std::erase_if(holes, [&](Cell cell) { return !board.pieces[cell].isHole(); });
    removeCellFixtures(board, holes);
}

void carryFixtures(const Board& source, Board& target, const CellMap& map) {
    const CellMap onTarget = [&](Cell cell) {
        const std::optional<Cell> moved = map(cell);
        return moved && target.contains(*moved) ? moved : std::nullopt;
    };
    carryWalls(source, target, onTarget);
    carryPortals(source, target, onTarget);
    carryOnCells(source.spawners, target.spawners, onTarget);
    carryOnCells(source.exits, target.exits, onTarget);
}

}  // namespace mw
