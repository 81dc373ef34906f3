#include "core/rules/streams.h"

#include <algorithm>

namespace mw {
namespace {

class StreamBuilder {
public:
    StreamBuilder(const Level& level, const Geometry& geometry, Streams& streams)
        : level_(level), geometry_(geometry), streams_(streams), nodes_(streams.nodes) {}

    void build() {
        nodes_.resize(geometry_.size());
        setDirections();
        if (allows(level_.mode, Mechanic::Refills) || level_.rules.shift != Shift::None)
            for (const Cell cell : level_.board.pieces.cells())
                if (isPlayable(cell)) joinToFeeder(cell);
        if (hasPulls()) addTurns();
        if (allows(level_.mode, Mechanic::Spawners)) addSpawners();
        if (allows(level_.mode, Mechanic::Portals)) addPortals();
        if (allows(level_.mode, Mechanic::Slides) && level_.rules.slide) addSlides();
        traceStreams();
        if (hasPulls()) deepenPastJoins();
    }

private:
    bool isPlayable(Cell cell) const { return level_.board.contains(cell) && !level_.board.pieces[cell].isHole(); }

    bool hasPulls() const { return allows(level_.mode, Mechanic::CellGravity) && !level_.board.gravity.empty(); }
    Streams::Node& nodeAt(Cell cell) const { return nodes_[geometry_.indexOf(cell)]; }

    void setDirections() {
        for (const Cell cell : level_.board.pieces.cells()) nodeAt(cell).direction = directionAt(cell);
        if (!hasPulls()) return;
        for (const Pull& pull : level_.board.gravity)
            if (isPlayable(pull.cell)) nodeAt(pull.cell).direction = pull.direction;
    }

    /// Center and Outward split each row into two halves that fall opposite ways.
    Direction directionAt(Cell cell) const {
        const Shift shift = allows(level_.mode, Mechanic::Shifts) ? level_.rules.shift : Shift::None;
        if (shift != Shift::Center && shift != Shift::Outward) return geometry_.gravity();
        const bool leftHalf = cell.column < (level_.board.width() + 1) / 2;
        return leftHalf == (shift == Shift::Center) ? Direction::Right : Direction::Left;
    }

    void join(int from, int to) {
        nodes_[from].follower = to;
        nodes_[to].feeder = from;
    }

    void cutAbove(int index) {
        if (nodes_[index].feeder != kNoCell) nodes_[nodes_[index].feeder].follower = kNoCell;
        nodes_[index].feeder = nodes_[index].source = kNoCell;
        if (!hasPulls()) return;
        for (Streams::Node& node : nodes_)
            if (node.joins == index) node.joins = kNoCell;
    }

    void joinToFeeder(Cell cell) {
        const int index = geometry_.indexOf(cell);
        const Direction up = opposite(nodes_[index].direction);
        for (Cell at = cell; !geometry_.walled(at, up);) {
            at = neighbor(at, up);
            if (!level_.board.contains(at)) {
                if (level_.rules.refill && allows(level_.mode, Mechanic::Refills)) nodes_[index].source = index;
                return;
            }
            if ((isPlayable(at) || !hasPulls()) && nodeAt(at).direction != opposite(up)) return;
            if (isPlayable(at)) return join(geometry_.indexOf(at), index);
        }
    }

    /// The cell that a piece would get to next, across holes. Two that face each other both stay.
    int aheadOf(Cell cell) const {
        const Direction way = nodeAt(cell).direction;
        while (!geometry_.walled(cell, way) && level_.board.contains(cell = neighbor(cell, way)))
            if (isPlayable(cell)) return nodeAt(cell).direction == opposite(way) ? kNoCell : geometry_.indexOf(cell);
        return kNoCell;
    }

    /// A cell that nothing feeds from straight behind takes the first that points at it. Any other joins it.
    void addTurns() {
        for (int index = 0; index < geometry_.size(); ++index) {
            const int ahead =
                isCell(index) && nodes_[index].follower == kNoCell ? aheadOf(geometry_.cellAt(index)) : kNoCell;
            if (ahead == kNoCell) continue;
            if (leadsTo(ahead, index)) {
                streams_.gravityLoops.push_back(index);
            } else if (nodes_[ahead].feeder == kNoCell) {
                nodes_[ahead].source = kNoCell;
                join(index, ahead);
            } else {
                nodes_[index].joins = ahead;
            }
        }
    }

    void deepenPastJoins() {
        for (const int head : streams_.order) {
            if (nodes_[head].feeder != kNoCell) continue;
            for (int index = head, next = 0; (next = nodes_[index].next()) != kNoCell; index = next) {
                nodes_[next].depth = std::max(nodes_[next].depth, nodes_[index].depth + 1);
                streams_.deepest = std::max(streams_.deepest, nodes_[next].depth);
            }
        }
        for (int index = 0; index < geometry_.size(); ++index)
            if (nodes_[index].joins != kNoCell) streams_.joining.push_back(index);
    }

    void addSpawners() {
        for (int spawner = 0; spawner < static_cast<int>(level_.board.spawners.size()); ++spawner) {
            const Cell cell = level_.board.spawners[spawner].cell;
            if (!isPlayable(cell)) continue;
            const int index = geometry_.indexOf(cell);
            cutAbove(index);
            nodes_[index].source = index;
            nodes_[index].spawner = spawner;
        }
    }

    bool leadsTo(int start, int wanted) const {
        while (start != kNoCell && start != wanted) start = nodes_[start].next();
        return start == wanted;
    }

    /// All cuts come before all joins, so whether portals loop does not depend on their order.
    void addPortals() {
        struct Ends {
            int portal, from, to;
        };
        std::vector<Ends> usable;
        for (int number = 0; number < static_cast<int>(level_.board.portals.size()); ++number) {
            const Portal& portal = level_.board.portals[number];
            if (portal.from && portal.to && isPlayable(*portal.from) && isPlayable(*portal.to)) {
                const Ends ends{number, geometry_.indexOf(*portal.from), geometry_.indexOf(*portal.to)};
                const auto clashes = [&](const Ends& other) { return other.from == ends.from || other.to == ends.to; };
                if (std::none_of(usable.begin(), usable.end(), clashes)) {
                    usable.push_back(ends);
                    continue;
                }
            }
            streams_.unusablePortals.push_back(number);
        }
        for (const Ends& ends : usable) {
            Streams::Node& from = nodes_[ends.from];
            if (from.follower != kNoCell) nodes_[from.follower].feeder = kNoCell;
            from.follower = from.joins = kNoCell;
            cutAbove(ends.to);
        }
        for (const Ends& ends : usable) {
            if (leadsTo(ends.to, ends.from)) {
                streams_.loopingPortals.push_back(ends.portal);
                continue;
            }
            join(ends.from, ends.to);
            nodes_[ends.to].byPortal = true;
        }
    }

    void addSlides() {
        for (const Cell cell : level_.board.pieces.cells())
            for (const Streams::Side side : {Streams::Before, Streams::After}) {
                const Direction up = opposite(nodeAt(cell).direction);
                const std::array sides = isVertical(up) ? std::array{Direction::Left, Direction::Right}
                                                        : std::array{Direction::Up, Direction::Down};
                const Cell donor = neighbor(neighbor(cell, up), sides[side]);
                const auto isOpen = [&](Direction first, Direction second) {
                    return !geometry_.walled(cell, first) && !geometry_.walled(neighbor(cell, first), second);
                };
                if (isPlayable(cell) && isPlayable(donor) && nodeAt(donor).direction == opposite(up) &&
                    (isOpen(up, sides[side]) || isOpen(sides[side], up)))
                    nodes_[geometry_.indexOf(cell)].donors[side] = geometry_.indexOf(donor);
            }
    }

    bool isCell(int index) const {
        return index % geometry_.stride() < geometry_.depth() && isPlayable(geometry_.cellAt(index));
    }

    /// From 1 at the board's edge behind the cell.
    int depthInLane(int index) const {
        const Cell cell = geometry_.cellAt(index);
        switch (hasPulls() ? nodes_[index].direction : geometry_.gravity()) {
        case Direction::Down: return cell.row + 1;
        case Direction::Up: return level_.board.height() - cell.row;
        case Direction::Right: return cell.column + 1;
        case Direction::Left: break;
        }
        return level_.board.width() - cell.column;
    }

    void traceStreams() {
        for (int end = 0; end < geometry_.size(); ++end) {
            if (!isCell(end) || nodes_[end].follower != kNoCell) continue;
            for (int index = end; index != kNoCell; index = nodes_[index].feeder) {
                nodes_[index].rank = static_cast<int>(streams_.order.size());
                streams_.order.push_back(index);
            }
            const int head = streams_.order.back();
            for (int index = head, depth = 0; index != kNoCell; index = nodes_[index].follower) {
                depth = std::max(depth + 1, depthInLane(index));
                nodes_[index].depth = depth;
                streams_.deepest = std::max(streams_.deepest, depth);
                nodes_[index].source = nodes_[head].source;
            }
        }
    }

    const Level& level_;
    const Geometry& geometry_;
    Streams& streams_;
    std::vector<Streams::Node>& nodes_;
};

}  // namespace

Streams::Streams(const Level& level, const Geometry& geometry) {
    StreamBuilder(level, geometry, *this).build();
}

}  // namespace mw
