#include "tests/reference/feeding.h"

namespace mw::naive {
namespace {

struct Ways {
    std::map<Cell, Cell> follower;
    std::map<Cell, const Spawner*> sources;  ///< Null at the top of a lane.

    void cutAbove(Cell cell) {
        std::erase_if(follower, [&](const auto& way) { return way.second == cell; });
        sources.erase(cell);
    }

    bool leadsTo(Cell cell, Cell wanted) const {
        while (cell != wanted && follower.contains(cell)) cell = follower.at(cell);
        return cell == wanted;
    }
};

/// The way that pieces leave a cell.
Direction gravityAt(const Level& level, const Layout& layout, Cell cell) {
    const bool isLeftHalf = 2 * cell.column < level.board.width();
    if (level.mode == Mode::Link && level.rules.shift == Shift::Center)
        return isLeftHalf ? Direction::Right : Direction::Left;
    if (level.mode == Mode::Link && level.rules.shift == Shift::Outward)
        return isLeftHalf ? Direction::Left : Direction::Right;
    return layout.down();
}

/// Each cell is fed by the nearest cell above it, across holes but not across a wall.
void followGravity(Ways& ways, const Level& level, const Layout& layout) {
    for (const Cell cell : layout.cells()) {
        const Direction down = gravityAt(level, layout, cell);
        for (Cell at = cell; !layout.hasWall(at, neighbor(at, opposite(down)));) {
            at = neighbor(at, opposite(down));
            if (!level.board.contains(at)) {
                if (level.rules.refill && level.mode != Mode::Link) ways.sources[cell] = nullptr;
                break;
            }
            if (gravityAt(level, layout, at) != down) break;
            if (!layout.has(at)) continue;
            ways.follower[at] = cell;
            break;
        }
    }
}

void addSpawners(Ways& ways, const Level& level, const Layout& layout) {
    for (const Spawner& spawner : level.board.spawners) {
        if (!layout.has(spawner.cell)) continue;
        ways.cutAbove(spawner.cell);
        ways.sources[spawner.cell] = &spawner;
    }
}

/// Returns the cells that portals feed. One that would close a loop still cuts its ends off.
Cells addPortals(Ways& ways, const Level& level, const Layout& layout) {
    std::vector<Portal> usable;
    for (const Portal& portal : level.board.portals) {
        const auto sharesEnd = [&](const Portal& other) { return other.from == portal.from || other.to == portal.to; };
        if (portal.from && portal.to && layout.has(*portal.from) && layout.has(*portal.to) &&
            std::none_of(usable.begin(), usable.end(), sharesEnd))
            usable.push_back(portal);
    }
    for (const Portal& portal : usable) {
        ways.follower.erase(*portal.from);
        ways.cutAbove(*portal.to);
    }
    Cells ends;
    for (const Portal& portal : usable) {
        if (ways.leadsTo(*portal.to, *portal.from)) continue;
        ways.follower[*portal.from] = *portal.to;
        ends.insert(*portal.to);
    }
    return ends;
}

std::vector<CellStream> traceStreams(const Ways& ways, const Layout& layout) {
    std::map<Cell, Cell> feeder;
    for (const auto& [from, to] : ways.follower) feeder[to] = from;
    std::vector<CellStream> streams;
    for (const Cell end : layout.cells()) {
        if (ways.follower.contains(end)) continue;
        CellStream& stream = streams.emplace_back(CellStream{{end}});
        while (feeder.contains(stream.cells.back())) stream.cells.push_back(feeder.at(stream.cells.back()));
        stream.isRefilled = ways.sources.contains(stream.cells.back());
        if (stream.isRefilled) stream.spawner = ways.sources.at(stream.cells.back());
    }
    return streams;
}

}  // namespace

Feeding::Feeding(const Level& level, const Layout& layout) {
    Ways ways;
    if (level.mode != Mode::Link || level.rules.shift != Shift::None) followGravity(ways, level, layout);
    if (level.mode != Mode::Link) {
        addSpawners(ways, level, layout);
        portalEnds = addPortals(ways, level, layout);
    }
    streams = traceStreams(ways, layout);
    follower = ways.follower;

    for (const CellStream& stream : streams) {
        int above = -1;
        for (const Cell cell : std::vector<Cell>(stream.cells.rbegin(), stream.cells.rend()))
            above = depth[cell] = std::max(above + 1, layout.depthOf(cell));
    }
    for (const Exit& exit : level.board.exits) exits.insert(exit.cell);
    for (const std::vector<Cell>& lane : layout.lanes())
        if (level.board.exits.empty() && !lane.empty() && !follower.contains(lane.front())) exits.insert(lane.front());
}

}  // namespace mw::naive
