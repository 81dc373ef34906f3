#pragma once

#include <array>
#include <vector>

#include "core/rules/geometry.h"

namespace mw {

/// Which cell feeds which. Each cell has at most one feeder and one follower, so the board falls into streams: chains
/// that run down lanes, over holes and through portals. Obstacles that come and go are no part of this.
struct Streams {
    /// Where a cell's diagonal donor lies: in the lane before or after its own, one cell up.
    enum Side : std::uint8_t { Before, After };

    struct Node {
        int feeder = kNoCell;
        int follower = kNoCell;
        int source = kNoCell;   ///< The head of its stream, if new pieces enter there.
        int spawner = kNoCell;  ///< On a source: its index among the board's spawners.
        int depth = 0;          ///< Rises along every stream, even through a portal that leads up.
        int joins = kNoCell;    ///< In place of a follower: the cell of another stream that it points into.
        int rank = 0;           ///< Its place in `order`.
        Direction direction{};  ///< In which pieces leave it.
        bool byPortal = false;  ///< Its feeder reaches it through a portal.
        std::array<int, 2> donors{kNoCell, kNoCell};  ///< By Side: the cells that may slide into it.

        int next() const { return follower != kNoCell ? follower : joins; }
    };

    Streams(const Level& level, const Geometry& geometry);

    std::vector<Node> nodes;  ///< By index.
    std::vector<int> order;   ///< Every cell, stream by stream, each from its end to its head: the order of refills.
    std::vector<int> loopingPortals;   ///< Indices of portals left out because a piece would fall for ever.
    std::vector<int> unusablePortals;  ///< Those left out for a missing end, or one on a hole or on another portal.
    std::vector<int> joining;          ///< The cells that join another stream, in order.
    std::vector<int> gravityLoops;     ///< The cells at which a loop of arrows was cut.
    int deepest = 0;
};

}  // namespace mw
