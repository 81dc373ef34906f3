#include "core/edit/fixtures.h"

#include <algorithm>
#include <utility>

namespace mw {
namespace {

template <class Fixture>
std::vector<Cell> cellsOn(const Board& board, const Fixture& fixture) {
    std::vector<Cell> cells = cellsOf(fixture);
    if constexpr (Fixture::kType.onEdge)
        if (const Cell beyond = neighbor(fixture.cell, fixture.side); board.contains(beyond)) cells.push_back(beyond);
    return cells;
}

template <class Fixture>
bool liesWithin(const Board& board, const Fixture& fixture, const Region& region) {
    const std::vector<Cell> cells = cellsOn(board, fixture);
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return holds(region, cell); });
}

template <class Fixture>
bool sharePlace(const Fixture& one, const Fixture& other) {
    if constexpr (Fixture::kType.onEdge)
        return one.cell == other.cell && one.side == other.side;
    else if constexpr (std::is_same_v<Fixture, Conveyor>)
        return !common(toRegion(one.cells), toRegion(other.cells)).empty();
    else
        return cellsOf(one) == cellsOf(other);
}

/// Where an edit parts the two cells of an edge, as by an inserted row, what stands there stays with the first.
template <class Fixture>
void carry(Fixture fixture, const Board& source, const Mapping& mapping, std::vector<Fixture>& list,
           const Board& target) {
    const auto isLost = [&](Cell cell) {
        const std::optional<Cell> to = mapping.cell(cell);
        return !to || !target.contains(*to);
    };
    if constexpr (std::is_same_v<Fixture, Conveyor>)
        if (std::erase_if(fixture.cells, isLost) > 0 && fixture.cells.size() < 2) return;
    for (const Cell cell : cellsOn(source, fixture))
        if (isLost(cell)) return;
    Fixture moved = *mappedCopy(std::move(fixture), mapping);
    if constexpr (Fixture::kType.onEdge) moved = normalized(std::move(moved), target);
    const auto clashes = [&](const Fixture& other) { return sharePlace(moved, other); };
    if (std::ssize(list) >= Fixture::kType.most || std::any_of(list.begin(), list.end(), clashes)) return;
    auto place = list.end();
    if constexpr (Fixture::kType.isLayer)
        place = std::find_if(list.begin(), list.end(), [&](const Fixture& other) { return moved.cell < other.cell; });
    list.insert(place, std::move(moved));
}

}  // namespace

bool isGround(const Board& board, Cell cell) {
    return board.contains(cell) && !board.pieces[cell].isHole();
}

std::optional<Wall> wallBetween(Cell first, Cell second) {
    for (const Direction side : {Direction::Right, Direction::Down})
        if (neighbor(std::min(first, second), side) == std::max(first, second))
            return Wall{std::min(first, second), side};
    return std::nullopt;
}

bool removeCellFixtures(Board& board, const Region& region) {
    std::size_t removed = 0;
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        if (type.onEdge) return;
        removed += std::erase_if(
            board.*list, [&](const auto& fixture) { return !common(toRegion(cellsOf(fixture)), region).empty(); });
    });
    return removed > 0;
}

void removeFixtures(Board& board, const Region& region) {
    removeCellFixtures(board, region);
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        if (type.onEdge)
            std::erase_if(board.*list, [&](const auto& fixture) { return liesWithin(board, fixture, region); });
    });
}

void removeFixturesOnHoles(Board& board, const Region& region) {
    Region holes = clipped(region, board);
    std::erase_if(holes, [&](Cell cell) { return !board.pieces[cell].isHole(); });
    removeCellFixtures(board, holes);
}

void carryFixtures(const Board& source, Board& target, const Mapping& mapping) {
    Board::visitFixtures([&](auto list, const FixtureType& /*type*/) {
        for (const auto& fixture : source.*list) carry(fixture, source, mapping, target.*list, target);
    });
}

void relocateFixtures(Board& board, const Region& region, const Mapping& mapping, const Region& landing) {
    const Mapping staying{[](Cell cell) { return cell; }};
    // A portal may have only one end in the region.
    const Mapping stretched{[&](Cell cell) {
        return holds(region, cell) ? mapping.cell(cell) : holds(landing, cell) ? std::nullopt : std::optional(cell);
    }};
    Board::visitFixtures([&](auto list, const FixtureType& type) {
        for (const auto& fixture : std::exchange(board.*list, {})) {
            // One on the region's border belongs to neither side.
            const bool stays = type.onEdge && !liesWithin(board, fixture, landing);
            if (liesWithin(board, fixture, region))
                carry(fixture, board, mapping, board.*list, board);
            else if (stays || !type.onEdge)
                carry(fixture, board, stays ? staying : stretched, board.*list, board);
        }
    });
}

}  // namespace mw
