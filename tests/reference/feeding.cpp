#include "tests/reference/feeding.h"

namespace mw::naive {
namespace {

struct Ways {
    std::map<Cell, Cell> follower;
    std::map<Cell, Cell> joins;
    std::map<Cell, const Spawner*> sources;  ///< Null at the top of a lane.

    void cutAbove(Cell cell) {
        for (auto* ways : {&follower, &joins})
            std::erase_if(*ways, [&](const auto& way) { return way.second == cell; });
        sources.erase(cell);
    }

    std::optional<Cell> next(Cell cell) const {
        if (follower.contains(cell)) return follower.at(cell);
        return joins.contains(cell) ? std::optional(joins.at(cell)) : std::nullopt;
    }

    bool leadsTo(Cell cell, Cell wanted) const {
        while (cell != wanted && next(cell)) cell = *next(cell);
        return cell == wanted;
    }
};

/// The way that pieces leave a cell.
Direction gravityAt(const Level& level, const Layout& layout, Cell cell) {
    for (const Pull& pull : level.board.gravity)
        if (pull.cell == cell) return pull.direction;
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
            if (!layout.has(at) && level.mode != Mode::Link) continue;
            if (gravityAt(level, layout, at) != down) break;
            if (!layout.has(at)) continue;
            ways.follower[at] = cell;
            break;
        }
    }
}

/// The cell that an arrow points at, across holes but not across a wall.
std::optional<Cell> pointedAt(const Level& level, const Layout& layout, Cell cell, Direction way) {
    for (Cell next = neighbor(cell, way); level.board.contains(next) && !layout.hasWall(cell, next);
         next = neighbor(cell, way)) {
        if (layout.has(next)) return next;
        cell = next;
    }
    return std::nullopt;
}

/// Round a bend, the first cell to point at one without a feeder feeds it, and others join. Says whether a loop was
/// cut.
bool followBends(Ways& ways, const Level& level, const Layout& layout) {
    bool isCut = false;
    for (const Cell cell : layout.cells()) {
        const Direction way = gravityAt(level, layout, cell);
        const std::optional<Cell> ahead = pointedAt(level, layout, cell, way);
        if (ways.follower.contains(cell) || !ahead || gravityAt(level, layout, *ahead) == opposite(way)) continue;
        if (ways.leadsTo(*ahead, cell)) {
            isCut = true;
        } else if (std::any_of(ways.follower.begin(), ways.follower.end(),
                               [&](const auto& one) { return one.second == *ahead; })) {
            ways.joins[cell] = *ahead;
        } else {
            ways.follower[cell] = *ahead;
            ways.sources.erase(*ahead);
        }
    }
    return isCut;
}

bool facesEdge(const Level& level, const Layout& layout, Cell cell, Direction way) {
    for (cell = neighbor(cell, way); level.board.contains(cell); cell = neighbor(cell, way))
        if (layout.has(cell)) return false;
    return true;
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
        ways.joins.erase(*portal.from);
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
        hasCutLoop = followBends(ways, level, layout);
        addSpawners(ways, level, layout);
        portalEnds = addPortals(ways, level, layout);
    }
    streams = traceStreams(ways, layout);
    follower = ways.follower;
    joins = ways.joins;
    for (const Exit& exit : level.board.exits) exits.insert(exit.cell);
    for (const Cell start : layout.cells()) {
        gravity[start] = gravityAt(level, layout, start);
        const Direction down = level.mode == Mode::Link ? layout.down() : gravity[start];
        if (level.board.exits.empty() && !ways.next(start) && facesEdge(level, layout, start, down))
            exits.insert(start);
        int least = layout.depthOf(start, down);
        for (std::optional<Cell> cell = start; cell; cell = ways.next(*cell))
            depth[*cell] = std::max(depth[*cell], least++);
    }
}

}  // namespace mw::naive
