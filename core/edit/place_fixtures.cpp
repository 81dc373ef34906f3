#include "core/edit/place_fixtures.h"

#include <algorithm>

#include "core/edit/fixtures.h"

namespace mw {
namespace {

bool isSameEdge(const Wall& first, const Wall& second) {
    return first.cell == second.cell && first.side == second.side;
}

}  // namespace

const Spawner* spawnerAt(const Board& board, Cell cell) {
    for (const Spawner& spawner : board.spawners)
        if (spawner.cell == cell) return &spawner;
    return nullptr;
}

bool hasExit(const Board& board, Cell cell) {
    return std::any_of(board.exits.begin(), board.exits.end(), [&](const Exit& exit) { return exit.cell == cell; });
}

bool hasWall(const Board& board, const Wall& edge) {
    return std::any_of(board.walls.begin(), board.walls.end(),
                       [&](const Wall& wall) { return isSameEdge(wall, edge); });
}

std::vector<Wall> edgesAlong(Cell fromCorner, Cell toCorner) {
    std::vector<Wall> edges;
    const auto [left, right] = std::minmax(fromCorner.column, toCorner.column);
    for (int column = left; column < right; ++column) edges.push_back({{fromCorner.row - 1, column}, Direction::Down});
    const auto [top, bottom] = std::minmax(fromCorner.row, toCorner.row);
    for (int row = top; row < bottom; ++row) edges.push_back({{row, toCorner.column - 1}, Direction::Right});
    return edges;
}

std::vector<Wall> edgesAround(Cell first, Cell second) {
    const Cell topLeft{std::min(first.row, second.row), std::min(first.column, second.column)};
    const Cell bottomRight{std::max(first.row, second.row) + 1, std::max(first.column, second.column) + 1};
    std::vector<Wall> edges = edgesAlong(topLeft, bottomRight);
    for (const Wall& edge : edgesAlong(bottomRight, topLeft)) edges.push_back(edge);
    return edges;
}

std::vector<Wall> mirrored(const std::vector<Wall>& edges, Symmetry symmetry, const Board& board) {
    std::vector<Wall> images;
    for (const Orientation reflect : reflections(symmetry))
        for (const Wall& edge : edges) {
            const Cell first = reflect(edge.cell, board.width(), board.height());
            const Cell second = reflect(neighbor(edge.cell, edge.side), board.width(), board.height());
            const std::optional<Wall> image = wallBetween(first, second);
            if (image && board.contains(first) && board.contains(second)) images.push_back(*image);
        }
    return images;
}

std::vector<Portal> mirrored(const Portal& portal, Symmetry symmetry, const Level& level) {
    std::vector<Portal> images;
    for (const Orientation reflect : reflections(symmetry)) {
        Portal image = portal;
        for (std::optional<Cell>* end : {&image.from, &image.to})
            if (*end) *end = reflect(**end, level.board.width(), level.board.height());
        if (isVertical(level.rules.gravity) ? reflect.topBottom : reflect.leftRight) std::swap(image.from, image.to);
        images.push_back(std::move(image));
    }
    return images;
}

Level withWalls(Level level, const std::vector<Wall>& edges, bool present) {
    Board& board = level.board;
    for (const Wall& edge : edges) {
        if (!present)
            std::erase_if(board.walls, [&](const Wall& wall) { return isSameEdge(wall, edge); });
        else if (board.contains(edge.cell) && board.contains(neighbor(edge.cell, edge.side)) && !hasWall(board, edge))
            board.walls.push_back(edge);
    }
    return level;
}

Level withExits(Level level, const Region& region, bool present) {
    Board& board = level.board;
    if (!present) std::erase_if(board.exits, [&](const Exit& exit) { return holds(region, exit.cell); });
    for (const Cell cell : region)
        if (present && isGround(board, cell) && !hasExit(board, cell)) board.exits.push_back({cell});
    return level;
}

Level withSpawners(Level level, const Region& region, const std::vector<SpawnChoice>& choices) {
    for (const Cell cell : region)
        if (isGround(level.board, cell) && spawnerAt(level.board, cell) == nullptr)
            level.board.spawners.push_back({cell, choices});
    return level;
}

Level withoutSpawners(Level level, const Region& region) {
    std::erase_if(level.board.spawners, [&](const Spawner& spawner) { return holds(region, spawner.cell); });
    return level;
}

Level withSpawnChoices(Level level, const Region& region, const std::vector<SpawnChoice>& choices) {
    for (Spawner& spawner : level.board.spawners)
        if (holds(region, spawner.cell)) spawner.choices = choices;
    return level;
}

Level withPortal(Level level, const Portal& portal) {
    Board& board = level.board;
    if (!portal.from || !portal.to || portal.from == portal.to) return level;
    if (!isGround(board, *portal.from) || !isGround(board, *portal.to)) return level;
    std::erase_if(board.portals, [&](const Portal& it) { return it.to == portal.to && it.from != portal.from; });
    // One that is aimed anew keeps its number.
    const auto same = std::find_if(board.portals.begin(), board.portals.end(),
                                   [&](const Portal& it) { return it.from == portal.from; });
    if (same != board.portals.end())
        same->to = portal.to;
    else if (board.portals.size() < limits::kPortals)
        board.portals.push_back(portal);
    return level;
}

Level withoutPortals(Level level, const Region& region) {
    std::erase_if(level.board.portals, [&](const Portal& portal) {
        return (portal.from && holds(region, *portal.from)) || (portal.to && holds(region, *portal.to));
    });
    return level;
}

}  // namespace mw
