#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "core/rules/catalog.h"
#include "core/rules/cell_set.h"
#include "core/rules/streams.h"

namespace mw {

/// Whether a size reaches one of the rules' thresholds, of which 0 means never.
constexpr bool reaches(int size, int threshold) {
    return threshold > 0 && size >= threshold;
}

/// No smaller group leaves a special.
inline int smallestLeavingSpecial(const Rules& rules) {
    int smallest = std::numeric_limits<int>::max();
    for (const int threshold : {rules.lineAt, rules.bombAt, rules.rainbowAt, rules.flyers ? 4 : 0})
        if (rules.specials && threshold > 0) smallest = std::min(smallest, threshold);
    return smallest;
}

/// With only these, nothing but bare tiles is ever on the board.
constexpr Mechanics kPlainMechanics =
    kLayoutMechanics | kFlowMechanics | kRefillMechanics | Mechanics{Mechanic::Chains, Mechanic::Combat};
/// With only these, the board is also a full rectangle of whole lanes.
constexpr Mechanics kSimpleMechanics{Mechanic::Refills,      Mechanic::Slides,   Mechanic::Chains,
                                     Mechanic::ClosingLanes, Mechanic::Shuffles, Mechanic::ScriptedRefills,
                                     Mechanic::ForcedMoves,  Mechanic::Exits};
/// With only these, every new piece is a `?`, and cells are refilled in the order of their bits.
constexpr Mechanics kBareRefillMechanics =
    kLayoutMechanics | kPassiveElementMechanics |
    Mechanics{Mechanic::Refills,  Mechanic::Slides, Mechanic::Chains,    Mechanic::ClosingLanes, Mechanic::Combat,
              Mechanic::Specials, Mechanic::Flyers, Mechanic::Spreaders, Mechanic::Producers};

/// The tables of a level that do not depend on the width of its cell sets.
struct Tables {
    Tables(const Level& source, int fixedStride)
        : level(source),
          geometry(source, fixedStride),
          streams(source, geometry),
          catalog(source),
          mechanics(mechanicsOf(source) & typeOf(source.mode).mechanics),
          plain(usesOnly(kPlainMechanics)),
          simple(usesOnly(kSimpleMechanics)),
          refillsBare(usesOnly(kBareRefillMechanics)),
          smallestLeavingSpecial(mw::smallestLeavingSpecial(source.rules)) {}

    bool uses(Mechanic mechanic) const { return mechanics.has(mechanic); }
    bool usesOnly(Mechanics allowed) const { return mechanics.isWithin(allowed); }

    Level level;
    Geometry geometry;
    Streams streams;
    Catalog catalog;
    Mechanics mechanics;
    bool plain;
    bool simple;
    bool refillsBare;
    int smallestLeavingSpecial;
};

/// Whether a level's board fits in a kind of cell set.
template <class Cells>
bool fits(const Level& level) {
    const bool vertical = isVertical(fallDirection(level));
    const int lanes = vertical ? level.board.width() : level.board.height();
    const int stride = 1 + (vertical ? level.board.height() : level.board.width());
    return Cells::kStride == 0 ? lanes * stride <= Cells::kBits
                               : stride <= Cells::kStride && lanes * Cells::kStride <= Cells::kBits;
}

/// A level compiled into masks: all that a game needs and no move changes.
template <class Cells>
struct Plan : Tables {
    explicit Plan(const Level& source) : Tables(source, Cells::kStride), stride(geometry.stride()) {
        for (const int cell : streams.order) addCell(cell);
        for (int lane = 0; lane < geometry.lanes(); ++lane) addLane(lane);
        for (const Exit& exit : level.board.exits)
            if (level.board.contains(exit.cell)) exits.add(geometry.indexOf(exit.cell));
        if (exits.none()) addDefaultExits();
        hasJumps = jumpTargets.any();
        hasSlides = (slideTargets[Streams::Before] | slideTargets[Streams::After]).any();
    }

    MW_INLINE Cells left(const Cells& set) const { return set.left(stride); }
    MW_INLINE Cells right(const Cells& set) const { return set.right(stride); }

    /// The four neighbours of each cell, and some guard bits, which the caller masks away.
    MW_INLINE Cells around(const Cells& set) const { return set.up() | set.down() | left(set) | right(set); }

    /// The four neighbours of each cell, but not across a wall.
    Cells beside(const Cells& set) const {
        return (set & openUp).up() | (set.down() & openUp) | right(set & openRight) | (left(set) & openRight);
    }

    /// The cells of `within` that connect to `start`.
    MW_INLINE Cells flood(Cells start, const Cells& within) const {
        // Most groups are whole after two steps, and a step too many costs less than a mispredicted branch.
        for (;;) {
            start = (start | around(start)) & within;
            start = (start | around(start)) & within;
            const Cells grown = (start | around(start)) & within;
            if (grown == start) return start;
            start = grown;
        }
    }

    int stride;
    bool hasJumps = false;
    bool hasSlides = false;

    Cells cells;         ///< All but the holes.
    Cells random;        ///< Painted as `?`.
    Cells openUp;        ///< The cell above is a cell too, and no wall is between them.
    Cells openRight;     ///< Likewise for the cell in the next lane.
    Cells fedFromAbove;  ///< Its feeder is the cell right above.
    Cells jumpTargets;   ///< Its feeder is any other cell.
    Cells sourced;       ///< On a stream that new pieces enter.
    Cells exits;
    Cells laneBodies;                   ///< Every bit of every lane but its last.
    Cells laneGuards;                   ///< Those last bits.
    std::array<Cells, 2> slideTargets;  ///< By Streams::Side.
    std::array<Cells, 2> uphillSlides;  ///< Those whose donor lies deeper in its stream, as happens past a portal.
    std::vector<Cells> lanes;
    std::array<Cells, limits::kSide> rows;
    std::array<Cells, limits::kSide> columns;

private:
    void addCell(int cell) {
        const Streams::Node& node = streams.nodes[cell];
        const Cell place = geometry.cellAt(cell);
        const auto isOpen = [&](Direction side) {
            const Cell next = neighbor(place, side);
            return level.board.contains(next) && !level.board.pieces[next].isHole() && !geometry.walled(place, side);
        };
        cells.add(cell);
        rows[place.row].add(cell);
        columns[place.column].add(cell);
        random.addIf(cell, level.board.pieces[place].isRandom());
        openUp.addIf(cell, isOpen(opposite(geometry.gravity())));
        openRight.addIf(cell, isOpen(isVertical(geometry.gravity()) ? Direction::Right : Direction::Down));
        sourced.addIf(cell, node.source != kNoCell);
        if (node.feeder != kNoCell) (node.feeder == cell + 1 ? fedFromAbove : jumpTargets).add(cell);
        for (const Streams::Side side : {Streams::Before, Streams::After}) {
            if (node.donors[side] == kNoCell) continue;
            slideTargets[side].add(cell);
            uphillSlides[side].addIf(cell, streams.nodes[node.donors[side]].depth >= node.depth);
        }
    }

    void addLane(int lane) {
        Cells& body = lanes.emplace_back();
        for (int bit = 0; bit < stride - 1; ++bit) body.add(lane * stride + bit);
        laneBodies |= body;
        laneGuards.add((lane + 1) * stride - 1);
    }

    void addDefaultExits() {
        for (const Cells& lane : lanes) {
            if ((lane & cells).none()) continue;
            const int bottom = (lane & cells).first();
            exits.addIf(bottom, streams.nodes[bottom].follower == kNoCell);
        }
    }
};

}  // namespace mw
