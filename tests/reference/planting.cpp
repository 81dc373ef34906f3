#include "tests/reference/planting.h"

#include <functional>

#include "tests/reference/matches.h"

namespace mw::naive {
namespace {

using IsUsable = std::function<bool(Cell)>;

/// Two cells that make a run of three with `gap`, and a third from which a tile can step into it.
std::vector<Cells> plantedSwaps(const State& state, const IsUsable& isUsable, Cell gap) {
    std::vector<Cells> found;
    if (!state.isSwappable(gap)) return found;
    std::vector<Cell> movers = state.layout.inLaneOrder(state.layout.beside(gap));
    std::erase_if(movers, [&](Cell cell) { return !isUsable(cell) || !state.isSwappable(cell); });
    for (const Direction way : {state.layout.up(), state.layout.toNextLane()}) {
        const Cell before = neighbor(gap, opposite(way));
        const Cell after = neighbor(gap, way);
        for (const auto& [a, b] : {std::pair(neighbor(before, opposite(way)), before), std::pair(before, after),
                                   std::pair(after, neighbor(after, way))})
            for (const Cell mover : movers)
                if (mover != a && mover != b && isUsable(a) && isUsable(b)) found.push_back({a, b, mover});
    }
    return found;
}

/// The smallest group that a tap clears. It grows by tiles that have the colour already where it can.
std::vector<Cells> plantedGroup(const State& state, const IsUsable& isUsable, const Cells& free, Cell start) {
    if (!isUsable(start)) return {};
    Cells group{start};
    while (std::ssize(group) < state.level.rules.minGroup) {
        Cells touching;
        Cells fixed;
        for (const Cell member : group)
            for (const Direction side : kDirections)
                if (const Cell cell = neighbor(member, side); isUsable(cell) && !group.contains(cell))
                    (free.contains(cell) ? touching : fixed).insert(cell);
        if (touching.empty() && fixed.empty()) return {};
        group.insert(state.layout.first(fixed.empty() ? touching : fixed));
    }
    return {group};
}

}  // namespace

bool isFaulty(const State& state, Cell cell) {
    return state.level.mode != Mode::Blast && isMatched(state, cell);
}

std::vector<Cell> plantingOrder(const State& state) {
    std::vector<Cell> cells;
    for (const CellStream& stream : state.feeding.streams)
        cells.insert(cells.end(), stream.cells.begin(), stream.cells.end());
    return cells;
}

std::vector<Cells> plantingsAt(const State& state, const Cells& free, Cell cell, int color) {
    const IsUsable isUsable = [&](Cell other) {
        return state.matchColor(other) == color || (free.contains(other) && !state.isSealed(other));
    };
    std::vector<Cells> plantings = state.level.mode == Mode::Blast ? plantedGroup(state, isUsable, free, cell)
                                                                   : plantedSwaps(state, isUsable, cell);
    for (Cells& planting : plantings) std::erase_if(planting, [&](Cell other) { return !free.contains(other); });
    return plantings;
}

}  // namespace mw::naive
