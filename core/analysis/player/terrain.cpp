#include "core/analysis/player/terrain.h"

#include <algorithm>

namespace mw {
namespace {

constexpr std::array kSides{Direction::Down, Direction::Left, Direction::Right, Direction::Up};

bool isGround(const Board& board, Cell cell) {
    return board.contains(cell) && !board.pieces[cell].isHole();
}

/// Of the six lines of three through a cell, how many leave the board.
int linesCut(const Board& board, Cell cell) {
    int cut = 0;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}})
        for (int first = -2; first <= 0; ++first) {
            const auto isOpen = [&](int at) {
                return isGround(board, {cell.row + at * step.row, cell.column + at * step.column});
            };
            cut += isOpen(first) && isOpen(first + 1) && isOpen(first + 2) ? 0 : 1;
        }
    return cut;
}

/// Counts the swaps that an item needs before it can fall to an exit, which is the hard part of its way. Falling is
/// progress only once it needs none: a lower item has fewer tiles around it to be swapped with.
class RouteFinder {
public:
    RouteFinder(const Tables& tables, const std::vector<int>& exits, bool canSwap)
        : tables_(tables),
          swaps_(tables.geometry.size(), kNoWay),
          falls_(tables.geometry.size()),
          next_(tables.geometry.size(), kNoCell) {
        for (const int exit : exits) swaps_[exit] = 0;
        for (bool changed = true; changed;) {
            changed = false;
            for (const int cell : tables.streams.order) changed |= improve(cell, canSwap);
        }
    }

    Terrain::Route route(Worth sidestep) const {
        const Worth wholeFall = kWhole * *std::max_element(falls_.begin(), falls_.end());
        Terrain::Route route{std::vector<Worth>(swaps_.size()), next_};
        for (const int cell : tables_.streams.order) {
            if (swaps_[cell] == kNoWay) continue;
            route.distance[cell] = swaps_[cell] == 0 ? kWhole * falls_[cell] : wholeFall + sidestep * swaps_[cell];
            route.farthest = std::max(route.farthest, route.distance[cell]);
        }
        route.farthest += 2 * kWhole;
        for (const int cell : tables_.streams.order)
            if (swaps_[cell] == kNoWay) route.distance[cell] = route.farthest - kWhole;
        return route;
    }

private:
    static constexpr int kNoWay = limits::kCells + 1;

    bool improve(int cell, bool canSwap) {
        bool changed = false;
        const auto consider = [&](int to, int swaps) {
            if (to == kNoCell || swaps_[to] == kNoWay) return;
            const std::pair way(swaps_[to] + swaps, falls_[to] + 1);
            // Of two ways that are as long, the one that swaps first is the easier.
            const std::pair known(swaps_[cell], falls_[cell]);
            if (way == known && swaps > 0) next_[cell] = to;
            if (way >= known) return;
            std::tie(swaps_[cell], falls_[cell]) = way;
            next_[cell] = to;
            changed = true;
        };
        consider(tables_.streams.nodes[cell].next(), 0);
        const Cell place = tables_.geometry.cellAt(cell);
        for (const Direction side : kSides)
            if (canSwap && isGround(tables_.level.board, neighbor(place, side)) &&
                !tables_.geometry.walled(place, side))
                consider(tables_.geometry.indexOf(neighbor(place, side)), 1);
        // A belt or a slide gets it there too, but not when the player likes.
        for (const std::vector<int>& belt : tables_.belts.loops)
            if (const auto at = std::find(belt.begin(), belt.end(), cell); at != belt.end())
                consider(at + 1 == belt.end() ? belt.front() : at[1], 1);
        if (const int below = cell - 1; tables_.streams.nodes[cell].next() == kNoCell)
            for (const int to : {below - tables_.geometry.stride(), below + tables_.geometry.stride()})
                if (to >= 0 && to < tables_.geometry.size())
                    for (const int donor : tables_.streams.nodes[to].donors) consider(donor == cell ? to : kNoCell, 0);
        return changed;
    }

    const Tables& tables_;
    std::vector<int> swaps_;
    std::vector<int> falls_;
    std::vector<int> next_;
};

}  // namespace

Terrain::Terrain(const Engine& game, const Weights& weights) : remoteness(game.tables().geometry.size(), kWhole) {
    constexpr int kLines = 6;
    const Tables& tables = game.tables();
    for (const int cell : tables.streams.order)
        remoteness[cell] +=
            weights[Weight::Remote] * linesCut(tables.level.board, tables.geometry.cellAt(cell)) / kLines;

    if (!tables.uses(Mechanic::Items)) return;
    std::vector<int> exits;
    std::visit([&](const auto& now) { now.plan.exits.forEach([&](int cell) { exits.push_back(cell); }); },
               game.position());
    const bool swaps = !tapsGroups(tables.level.mode) && !linksPairs(tables.level.mode);
    routes = {RouteFinder(tables, exits, false).route(weights[Weight::Sidestep]),
              RouteFinder(tables, exits, swaps).route(weights[Weight::Sidestep])};
}

}  // namespace mw
