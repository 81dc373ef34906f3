#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "core/rules/belts.h"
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
constexpr Mechanics kPlainMechanics = kLayoutMechanics | kFlowMechanics | kRefillMechanics | kSpecialVariants |
                                      kFightMechanics |
                                      Mechanics{Mechanic::Chains, Mechanic::Conveyors, Mechanic::BombTwice};
/// With only these, the board is also a full rectangle of whole lanes.
constexpr Mechanics kSimpleMechanics{Mechanic::Refills,      Mechanic::Slides,   Mechanic::Chains,
                                     Mechanic::ClosingLanes, Mechanic::Shuffles, Mechanic::ScriptedRefills,
                                     Mechanic::ForcedMoves,  Mechanic::Exits};
/// With only these, every new piece is a `?`, and cells are refilled in the order of their bits.
constexpr Mechanics kBareRefillMechanics =
    kLayoutMechanics | kPassiveElementMechanics | kFightMechanics |
    Mechanics{Mechanic::Refills,     Mechanic::Slides,         Mechanic::Chains, Mechanic::ClosingLanes,
              Mechanic::BoardSkills, Mechanic::Specials,       Mechanic::Flyers, Mechanic::Spreaders,
              Mechanic::Producers,   Mechanic::LargeElements,  Mechanic::Timers, Mechanic::Behaviors,
              Mechanic::TileEffects, Mechanic::ClearsAnywhere, Mechanic::Coats,  Mechanic::Conveyors,
              Mechanic::BombTwice} |
    kSpecialVariants;

/// With only these, nothing holds a piece up, leaves the board or chooses a refill.
constexpr Mechanics kLooseMechanics =
    kLayoutMechanics | kFightMechanics | kSpecialVariants |
    Mechanics{Mechanic::Refills,  Mechanic::Slides, Mechanic::Chains,   Mechanic::ClosingLanes,
              Mechanic::Specials, Mechanic::Flyers, Mechanic::BombTwice};

/// The tables of a level that do not depend on the width of its cell sets.
struct Tables {
    Tables(const Level& source, int fixedStride)
        : level(source),
          geometry(source, fixedStride),
          streams(source, geometry),
          belts(source, geometry),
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
    Belts belts;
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
        for (int line = 0; line < limits::kSide; ++line) {
            rowsBefore_[line + 1] |= rowsBefore_[line];
            columnsBefore_[line + 1] |= columnsBefore_[line];
        }
        for (const std::vector<int>& loop : belts.loops) beltMasks.emplace_back(loop, stride);
        hasJumps = jumpTargets.any();
        hasSlides = (slideTargets[Streams::Before] | slideTargets[Streams::After]).any() || !streams.joining.empty();
        restsAtOnce =
            usesOnly(kLooseMechanics) && (!hasSlides || sourced == cells) && (simple || !uses(Mechanic::ClosingLanes));
    }

    MW_INLINE Cells left(const Cells& set) const { return set.left(stride); }
    MW_INLINE Cells right(const Cells& set) const { return set.right(stride); }

    /// The four neighbours of each cell, and some guard bits, which the caller masks away.
    MW_INLINE Cells around(const Cells& set) const { return set.up() | set.down() | left(set) | right(set); }

    /// The four neighbours of each cell, but not across a wall.
    MW_INLINE Cells beside(const Cells& set) const {
        return (set & openUp).up() | (set.down() & openUp) | right(set & openRight) | (left(set) & openRight);
    }

    /// The cells in these rows or columns, which may reach off the board.
    Cells rows(int first, int count) const { return band(rowsBefore_, first, count); }
    Cells columns(int first, int count) const { return band(columnsBefore_, first, count); }
    /// With so many more all round.
    Cells box(const Bounds& bounds, int margin = 0) const {
        return rows(bounds.corner.row - margin, bounds.height + 2 * margin) &
               columns(bounds.corner.column - margin, bounds.width + 2 * margin);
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
    bool refillsInBitOrder = std::is_sorted(streams.order.begin(), streams.order.end());
    bool refillsEvenly = refillsInBitOrder && !uses(Mechanic::ColorWeights);  ///< But for `chosenRefills`.
    bool hasJumps = false;
    bool hasSlides = false;    ///< Or streams that join.
    bool restsAtOnce = false;  ///< After one fall, closing of lanes and refill.

    Cells cells;          ///< All but the holes.
    Cells random;         ///< Painted as `?`.
    Cells openUp;         ///< The cell above is a cell too, and no wall is between them.
    Cells openRight;      ///< Likewise for the cell in the next lane.
    Cells fedFromAbove;   ///< Its feeder is the cell right above.
    Cells jumpTargets;    ///< Its feeder is any other cell.
    Cells sourced;        ///< On a stream that new pieces enter.
    Cells chosenRefills;  ///< Those of them whose pieces a spawner or the script may choose.
    Cells exits;
    Cells laneBodies;                   ///< Every bit of every lane but its last.
    Cells laneGuards;                   ///< Those last bits.
    std::array<Cells, 2> slideTargets;  ///< By Streams::Side.
    std::array<Cells, 2> uphillSlides;  ///< Those whose donor lies deeper in its stream, as happens past a portal.
    std::vector<Cells> lanes;
    std::vector<BeltMasks<Cells>> beltMasks;  ///< For each of the belts' loops.
    Cells coverable;                          ///< What a cover goal asks for: all but what is painted to stay for ever.

private:
    using Lines = std::array<Cells, limits::kSide + 1>;

    static Cells band(const Lines& before, int first, int count) {
        return before[std::clamp(first + count, 0, limits::kSide)] - before[std::clamp(first, 0, limits::kSide)];
    }

    bool isCoverable(Cell place) const {
        const auto lasting = [&](Layer layer) -> const ElementType* {
            const Piece& piece = catalog.layers[static_cast<int>(layer)][place];
            const ElementType* type = piece.kind == Token::Kind::Element ? &catalog.typeOf(piece.slot) : nullptr;
            return type != nullptr && type->traits.hits == 0 && !type->deeds.has(Deed::Become) ? type : nullptr;
        };
        const ElementType* piece = lasting(Layer::Pieces);
        const ElementType* floor = lasting(Layer::Floor);
        return (piece == nullptr || piece->traits.falls || piece->traits.swappable || piece->traits.exits) &&
               (floor == nullptr || floor->coverGoals != 0);
    }

    void addCell(int cell) {
        const Streams::Node& node = streams.nodes[cell];
        const Cell place = geometry.cellAt(cell);
        const auto isOpen = [&](Direction side) {
            const Cell next = neighbor(place, side);
            return level.board.contains(next) && !level.board.pieces[next].isHole() && !geometry.walled(place, side);
        };
        cells.add(cell);
        rowsBefore_[place.row + 1].add(cell);
        columnsBefore_[place.column + 1].add(cell);
        coverable.addIf(cell, isCoverable(place));
        random.addIf(cell, level.board.pieces[place].isRandom());
        openUp.addIf(cell, isOpen(opposite(geometry.gravity())));
        openRight.addIf(cell, isOpen(isVertical(geometry.gravity()) ? Direction::Right : Direction::Down));
        sourced.addIf(cell, node.source != kNoCell);
        if (node.source != kNoCell) {
            const int spawner = streams.nodes[node.source].spawner;
            chosenRefills.addIf(
                cell, !catalog.queues.empty() || (spawner != kNoCell && catalog.spawners[spawner].totalWeight > 0));
        }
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

    /// Where a stream ends with only holes ahead of it.
    void addDefaultExits() {
        cells.forEach([&](int cell) {
            if (streams.nodes[cell].next() != kNoCell) return;
            const Direction way = uses(Mechanic::CellGravity) ? streams.nodes[cell].direction : geometry.gravity();
            Cell ahead = neighbor(geometry.cellAt(cell), way);
            while (level.board.contains(ahead) && level.board.pieces[ahead].isHole()) ahead = neighbor(ahead, way);
            exits.addIf(cell, !level.board.contains(ahead));
        });
    }

    Lines rowsBefore_;
    Lines columnsBefore_;
};

}  // namespace mw
