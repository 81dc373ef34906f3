#include "core/edit/region.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace mw {
namespace {

bool holdSame(const Board& board, Cell first, Cell second, Layer layer) {
    Token one = board.layer(layer)[first];
    const Token& other = board.layer(layer)[second];
    const auto carries = [](const Token& piece) { return piece.isTile() || piece.isRandom(); };
    if (layer == Layer::Rider && carries(one) && carries(other)) return one.rider() == other.rider();
    one.part = other.part;
    return one == other && board.pieces[first].isHole() == board.pieces[second].isHole();
}

/// `distance · step / steps`, rounded to the nearest.
int partOf(int distance, int step, int steps) {
    return (2 * distance * step + (distance < 0 ? -steps : steps)) / (2 * steps);
}

}  // namespace

Region toRegion(std::vector<Cell> cells) {
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

bool holds(const Region& region, Cell cell) {
    return std::binary_search(region.begin(), region.end(), cell);
}

Region united(const Region& first, const Region& second) {
    Region result;
    std::set_union(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(result));
    return result;
}

Region without(const Region& region, const Region& removed) {
    Region result;
    std::set_difference(region.begin(), region.end(), removed.begin(), removed.end(), std::back_inserter(result));
    return result;
}

Region common(const Region& first, const Region& second) {
    return without(first, without(first, second));
}

Region clipped(Region region, const Board& board) {
    std::erase_if(region, [&](Cell cell) { return !board.contains(cell); });
    return region;
}

Region shifted(Region region, int rows, int columns) {
    for (Cell& cell : region) cell = {cell.row + rows, cell.column + columns};
    return region;
}

Bounds boundsOf(const Region& region) {
    if (region.empty()) return {};
    const auto [left, right] = std::minmax_element(region.begin(), region.end(),
                                                   [](Cell one, Cell other) { return one.column < other.column; });
    return {{region.front().row, left->column},
            right->column - left->column + 1,
            region.back().row - region.front().row + 1};
}

Region lineRegion(Cell from, Cell to) {
    const int rows = to.row - from.row;
    const int columns = to.column - from.column;
    const int steps = std::max(std::abs(rows), std::abs(columns));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back({from.row + partOf(rows, step, steps), from.column + partOf(columns, step, steps)});
    return toRegion(std::move(cells));
}

Region boxRegion(Cell from, Cell to) {
    Region region;
    for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row)
        for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column); ++column)
            region.push_back({row, column});
    return region;
}

Region frameRegion(Cell from, Cell to) {
    Region region = boxRegion(from, to);
    std::erase_if(region, [&](Cell cell) {
        return cell.row != from.row && cell.row != to.row && cell.column != from.column && cell.column != to.column;
    });
    return region;
}

Region floodRegion(const Board& board, Cell start, Layer layer) {
    if (!board.contains(start)) return {};
    Grid<char> seen(board.width(), board.height());
    std::vector<Cell> cells{start};
    seen[start] = 1;
    for (std::size_t next = 0; next < cells.size(); ++next)
        for (const Direction direction : kDirections) {
            const Cell cell = neighbor(cells[next], direction);
            if (!board.contains(cell) || seen[cell] != 0 || !holdSame(board, start, cell, layer)) continue;
            seen[cell] = 1;
            cells.push_back(cell);
        }
    return toRegion(std::move(cells));
}

Region sameRegion(const Board& board, Cell start, Layer layer) {
    if (!board.contains(start)) return {};
    Region region = board.pieces.cells();
    std::erase_if(region, [&](Cell cell) { return !holdSame(board, start, cell, layer); });
    return region;
}

std::vector<Orientation> reflections(Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::LeftRight: return {{true, false}, {}};
    case Symmetry::TopBottom: return {{false, true}, {}};
    case Symmetry::Both: return {{true, true}, {false, true}, {true, false}, {}};
    case Symmetry::Rotational: return {{true, true}, {}};
    case Symmetry::None: break;
    }
    return {Orientation{}};
}

Region mirrored(const Region& region, Symmetry symmetry, const Board& board) {
    std::vector<Cell> cells;
    for (const Orientation reflect : reflections(symmetry))
        for (const Cell cell : region)
            if (board.contains(cell)) cells.push_back(reflect(cell, board.width(), board.height()));
    return toRegion(std::move(cells));
}

}  // namespace mw
