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
        if (allows(level_.mode, Mechanic::Refills) || level_.rules.shift != Shift::None)
            for (const Cell cell : level_.board.pieces.cells())
                if (isPlayable(cell)) joinToFeeder(cell);
        if (allows(level_.mode, Mechanic::Spawners)) addSpawners();
        if (allows(level_.mode, Mechanic::Portals)) addPortals();
        if (allows(level_.mode, Mechanic::Slides) && level_.rules.slide) addSlides();
        traceStreams();
    }

private:
    bool isPlayable(Cell cell) const { return level_.board.contains(cell) && !level_.board.pieces[cell].isHole(); }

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
    }

    void joinToFeeder(Cell cell) {
        const int index = geometry_.indexOf(cell);
        const Direction up = opposite(directionAt(cell));
        for (Cell at = cell; !geometry_.walled(at, up);) {
            at = neighbor(at, up);
            if (!level_.board.contains(at)) {
                if (level_.rules.refill && allows(level_.mode, Mechanic::Refills)) nodes_[index].source = index;
                return;
            }
            if (directionAt(at) != directionAt(cell)) return;
            if (isPlayable(at)) return join(geometry_.indexOf(at), index);
        }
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
        while (start != kNoCell && start != wanted) start = nodes_[start].follower;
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
            if (nodes_[ends.from].follower != kNoCell) cutAbove(nodes_[ends.from].follower);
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
        const Direction up = opposite(geometry_.gravity());
        const std::array sides =
            isVertical(up) ? std::array{Direction::Left, Direction::Right} : std::array{Direction::Up, Direction::Down};
        for (const Cell cell : level_.board.pieces.cells())
            for (const Streams::Side side : {Streams::Before, Streams::After}) {
                const Cell donor = neighbor(neighbor(cell, up), sides[side]);
                const auto isOpen = [&](Direction first, Direction second) {
                    return !geometry_.walled(cell, first) && !geometry_.walled(neighbor(cell, first), second);
                };
                if (isPlayable(cell) && isPlayable(donor) && (isOpen(up, sides[side]) || isOpen(sides[side], up)))
                    nodes_[geometry_.indexOf(cell)].donors[side] = geometry_.indexOf(donor);
            }
    }

    void traceStreams() {
        for (int end = 0; end < geometry_.size(); ++end) {
            const bool isCell = end % geometry_.stride() < geometry_.depth() && isPlayable(geometry_.cellAt(end));
            if (!isCell || nodes_[end].follower != kNoCell) continue;
            for (int index = end; index != kNoCell; index = nodes_[index].feeder) streams_.order.push_back(index);
            const int head = streams_.order.back();
            for (int index = head, depth = 0; index != kNoCell; index = nodes_[index].follower) {
                depth = std::max(depth + 1, geometry_.depth() - index % geometry_.stride());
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
