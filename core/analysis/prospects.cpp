#include "core/analysis/prospects.h"

#include <algorithm>
#include <set>

#include "core/model/footprint.h"
#include "core/modes/swap/runs.h"

namespace mw {
namespace {

/// Calls `visit(area)` for each connected part of `cells`.
void forEachArea(const Plan<CellsFull>& plan, CellsFull cells, const auto& visit) {
    while (cells.any()) {
        const CellsFull area = plan.flood(CellsFull::of(cells.first()), cells);
        visit(area);
        cells -= area;
    }
}

int longestRun(const Plan<CellsFull>& plan, const CellsFull& cells) {
    int length = 0;
    for (CellsFull along = cells, across = cells; (along | across).any(); ++length) {
        along &= along.down();
        across &= plan.left(across);
    }
    return length;
}

bool becomes(const ElementType& type) {
    return type.deeds.has(Deed::Become);
}

}  // namespace

Prospects::Prospects(const Level& level) : plan_(level) {
    plan_.cells.forEach([&](int cell) { sources_.addIf(cell, plan_.streams.nodes[cell].source == cell); });
    for (const auto& belt : plan_.beltMasks) belts_ |= belt.cells;
    plan_.cells.forEach([&](int cell) {
        const Element* piece = elementAt(cell, Layer::Pieces);
        room_.addIf(cell, piece == nullptr || piece->hits > 0 || piece->falls || piece->swappable || piece->exits ||
                              belts_.has(cell) || becomes(plan_.catalog.typeOf(painted(cell, Layer::Pieces).slot)));
    });
    anySpecial_ = plan_.uses(Mechanic::TileEffects);
    for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow, Special::Flyer})
        anySpecial_ = anySpecial_ || specials(special) != 0;
    for (int color = 0; color <= maxColors(level.mode); ++color) hasColor_[color] = tiles(color) != 0;
    findLastingObstacles();
}

const Piece& Prospects::painted(int cell, Layer layer) const {
    return plan_.catalog.layers[static_cast<int>(layer)][plan_.geometry.cellAt(cell)];
}

const Element* Prospects::elementAt(int cell, Layer layer) const {
    const Piece& piece = painted(cell, layer);
    return piece.kind == Token::Kind::Element ? &plan_.catalog.typeOf(piece.slot).traits : nullptr;
}

CellsFull Prospects::footprint(int cell, Layer layer) const {
    const Cell place = plan_.geometry.cellAt(cell);
    return plan_.box(footprintOf(plan_.level.board.layer(layer)[place], place));
}

Prospects::Supply Prospects::supplyOf(const std::function<bool(const Piece&)>& wanted) const {
    const Catalog& catalog = plan_.catalog;
    bool endless = false;
    std::set<int> quotas;
    sources_.forEach([&](int cell) {
        const int spawner = plan_.streams.nodes[cell].spawner;
        if (spawner == kNoCell || catalog.spawners[spawner].totalWeight == 0) {
            endless = endless || wanted({Token::Kind::Random});
            return;
        }
        const SpawnTable& table = catalog.spawners[spawner];
        endless = endless || (table.hasQuotas && wanted({Token::Kind::Random}));
        for (std::size_t choice = 0; choice < table.pieces.size(); ++choice) {
            if (table.weights[choice] == 0 || !wanted(table.pieces[choice])) continue;
            const int quota = table.quotas[choice];
            if (quota != kNoQuota && plan_.level.quotas[quota].total > 0)
                quotas.insert(quota);
            else
                endless = true;
        }
    });
    for (const ElementType& type : catalog.types) {
        endless = endless || wanted(type.leaves) || wanted(type.emits);
        for (const Reaction& reaction : type.reactions)
            endless = endless || std::any_of(reaction.products.pieces.begin(), reaction.products.pieces.end(), wanted);
    }
    for (const auto& placement : catalog.placements)
        endless = endless || wanted(placement.second.products.pieces.front());
    if (endless) return std::nullopt;

    std::int64_t count = 0;
    for (const Layer layer : kLayers)
        plan_.cells.forEach([&](int cell) {
            const Piece& piece = painted(cell, layer);
            // What is painted is part of a quota's total.
            const bool isCounted = quotas.contains(catalog.quotaOf(piece));
            count +=
                wanted(piece) && !isCounted && plan_.level.board.layer(layer)[plan_.geometry.cellAt(cell)].isCorner()
                    ? 1
                    : 0;
        });
    for (const int quota : quotas) {
        std::int64_t onBoard = 0;
        for (const Piece& piece : catalog.layers[static_cast<int>(Layer::Pieces)])
            onBoard += catalog.quotaOf(piece) == quota ? 1 : 0;
        count += std::max<std::int64_t>(onBoard, plan_.level.quotas[quota].total);
    }
    if (sources_.any())
        for (const std::vector<Piece>& queue : catalog.queues)
            count += std::count_if(queue.begin(), queue.end(), wanted);
    return count;
}

Prospects::Supply Prospects::tiles(int color) const {
    const bool isDealt = color == 0 || (color <= plan_.level.colors && weightsOfColors(plan_.level)[color - 1] > 0);
    const bool anyWillDo = color == 0 || (isDealt && plan_.uses(Mechanic::TileEffects));
    const Supply supply = supplyOf([&](const Piece& piece) {
        if (piece.kind == Token::Kind::Random) return isDealt;
        return piece.kind == Token::Kind::Tile && (anyWillDo || piece.color == color);
    });
    // A tile that becomes a special counts as cleared and stays, so it can count again.
    return supply != 0 && plan_.level.rules.specials && swapsTiles(plan_.level.mode) ? std::nullopt : supply;
}

bool Prospects::groupsLeave(Special special) const {
    const Rules& rules = plan_.level.rules;
    const bool swaps = swapsTiles(plan_.level.mode);
    if (!rules.specials || !allows(plan_.level.mode, Mechanic::Specials)) return false;
    if (special == Special::Flyer) return rules.flyers && swaps;
    int largest = 0;
    if (swaps && special != Special::Bomb)
        largest = longestRun(plan_, room_);
    else
        forEachArea(plan_, room_, [&](const CellsFull& area) { largest = std::max(largest, area.count()); });
    return reaches(largest, special == Special::Rainbow ? rules.rainbowAt
                            : special == Special::Bomb  ? rules.bombAt
                                                        : rules.lineAt);
}

Prospects::Supply Prospects::specials(Special special) const {
    if (groupsLeave(special)) return std::nullopt;
    const auto supplyOfKind = [&](Special kind) {
        return supplyOf([&](const Piece& piece) { return piece.special == kind; });
    };
    const bool hasRainbow = supplyOfKind(Special::Rainbow) != 0 || groupsLeave(Special::Rainbow);
    // A rainbow turns a whole colour into its partner, and a line into lines both ways.
    const bool hasPartner = isLine(special) ? supplyOfKind(Special::Row) != 0 || supplyOfKind(Special::Column) != 0
                                            : supplyOfKind(special) != 0;
    return special != Special::Rainbow && hasRainbow && hasPartner ? std::nullopt : supplyOfKind(special);
}

Prospects::Supply Prospects::specials(EnumSet<Special> kinds) const {
    Supply supply = 0;
    kinds.forEach([&](Special special) { supply = sumOf(supply, specials(special)); });
    return supply;
}

Prospects::Supply Prospects::elements(const std::string& name) const {
    const Supply supply = supplyOf(
        [&](const Piece& piece) { return piece.hasElement() && plan_.catalog.typeOf(piece.slot).traits.name == name; });
    const Element* element = findElement(plan_.level, name);
    return supply != 0 && element != nullptr && (element->spreads || element->coats) ? std::nullopt : supply;
}

/// The most hits that behaviours can aim at one element of a kind.
Prospects::Supply Prospects::aimedHits(int kind) const {
    Supply hits = 0;
    for (const ElementType& type : plan_.catalog.types)
        for (const Reaction& reaction : type.reactions) {
            if (reaction.target != kind) continue;
            const bool happensOnce = reaction.on != Trigger::Hit && reaction.on != Trigger::Timer;
            hits = sumOf(hits, happensOnce ? elements(type.traits.name) : std::nullopt);
        }
    return hits;
}

bool Prospects::canBeHit(int cell, Layer layer, const CellsFull& clearable) const {
    const Element& element = *elementAt(cell, layer);
    if (element.hitBySpecial && anySpecial_) return true;
    const Slot slot = painted(cell, layer).slot;
    const ElementType& type = plan_.catalog.typeOf(slot);
    if (becomes(type) && type.triggers.hasAnyOf({Trigger::Timer, Trigger::Swap, Trigger::Exit})) return true;
    if (type.triggers.has(Trigger::Swap)) return true;
    if (const Supply aimed = aimedHits(type.kind); aimed != 0)
        if (!aimed || *aimed >= slot.hits || becomes(type) || element.hitsEachCell) return true;
    const int color = type.deeds.has(Deed::Recolor) ? 0 : element.color;
    if (color > limits::kLinkKinds || !hasColor_[color]) return false;
    if (element.hitByClearAnywhere) return true;
    const bool rides = layer != Layer::Floor && belts_.has(cell);
    const bool moves = rides || (layer == Layer::Pieces && (element.falls || element.swappable));
    if (element.hitByClearBeside && (moves || plan_.beside(clearable).has(cell))) return true;
    if (!element.hitByClearOn || layer == Layer::Pieces) return false;
    const Element* under = elementAt(cell, Layer::Pieces);
    return rides || clearable.has(cell) ||
           (layer == Layer::Cover && (anySpecial_ || (under != nullptr && under->hitByClearBeside)));
}

// Starts with every obstacle in place, and takes away those that can be hit until no more can.
void Prospects::findLastingObstacles() {
    CellsFull standing;
    CellsFull pinned;
    CellsFull loose;
    plan_.cells.forEach([&](int cell) {
        for (const Layer layer : kLayers)
            unhittable_[static_cast<int>(layer)].addIf(
                cell, elementAt(cell, layer) != nullptr && painted(cell, layer).slot.hits > 0);
        if (const Element* piece = elementAt(cell, Layer::Pieces)) {
            standing.addIf(cell, !piece->falls);
            loose.addIf(cell, piece->swappable || piece->exits ||
                                  becomes(plan_.catalog.typeOf(painted(cell, Layer::Pieces).slot)));
        }
        if (const Element* cover = elementAt(cell, Layer::Cover)) pinned.addIf(cell, cover->pins);
    });
    anchoredNow_ = standing | pinned;
    standing -= loose | belts_;
    pinned -= belts_;
    CellsFull(pinned).forEach([&](int cell) {
        if (becomes(plan_.catalog.typeOf(painted(cell, Layer::Cover).slot))) pinned.remove(cell);
    });
    for (bool changed = true; changed;) {
        changed = false;
        const CellsFull mayClear = clearableAmong(plan_.cells - standing);
        for (const Layer layer : kLayers)
            CellsFull(unhittable(layer)).forEach([&](int cell) {
                if (!canBeHit(cell, layer, mayClear)) return;
                unhittable_[static_cast<int>(layer)] -= footprint(cell, layer);
                if (layer != Layer::Floor) (layer == Layer::Pieces ? standing : pinned) -= footprint(cell, layer);
                changed = true;
            });
    }
    standingForGood_ = standing;
    anchoredForGood_ = standing | pinned;
}

CellsFull Prospects::clearableAmong(const CellsFull& mayHoldTile) const {
    if (anySpecial_ || linksPairs(plan_.level.mode)) return mayHoldTile;
    const Rules& rules = plan_.level.rules;
    CellsFull found;
    if (tapsGroups(plan_.level.mode)) {
        const int smallest = rules.chainGroup > 0 ? std::min(rules.minGroup, rules.chainGroup) : rules.minGroup;
        forEachArea(plan_, mayHoldTile, [&](const CellsFull& area) {
            if (area.count() >= smallest) found |= area;
        });
        return found;
    }
    ColorPlanes<CellsFull> allAlike;
    allAlike.tiles = mayHoldTile;
    return Runs<CellsFull>(plan_, Bonds<CellsFull>(allAlike, plan_.stride)).all();
}

CellsFull Prospects::rangeOf(int cell, const Element& item) const {
    if (plan_.uses(Mechanic::ClosingLanes) && item.falls) return plan_.cells - anchoredForGood_;
    const bool swaps = item.swappable && swapsTiles(plan_.level.mode);
    CellsFull range = footprint(cell, Layer::Pieces);
    for (CellsFull before; !(before == range) && !anchoredForGood_.has(cell);) {
        before = range;
        range = carried(range);
        if (item.falls) range |= downstream(range, anchoredForGood_);
        if (swaps) range |= plan_.beside(range) - anchoredForGood_;
    }
    return range;
}

Prospects::Supply Prospects::mostHits() const {
    // With only these, a move is one round, and a round one hit.
    constexpr Mechanics kOneRound =
        kLayoutMechanics | kFlowMechanics | kRefillMechanics | kPassiveElementMechanics |
        Mechanics{Mechanic::Specials, Mechanic::Flyers, Mechanic::Spreaders, Mechanic::Producers};
    const int moves = moveBudget(plan_.level);
    return moves > 0 && !swapsTiles(plan_.level.mode) && plan_.usesOnly(kOneRound) ? Supply(moves) : std::nullopt;
}

CellsFull Prospects::carried(CellsFull start) const {
    for (const auto& belt : plan_.beltMasks)
        if ((belt.cells & start).any()) start |= belt.cells;
    return start;
}

CellsFull Prospects::downstream(CellsFull start, const CellsFull& anchored) const {
    start -= anchored;
    const std::vector<int> headsFirst(plan_.streams.order.rbegin(), plan_.streams.order.rend());
    for (CellsFull before; !(before == start);) {
        before = start;
        start = carried(start) - anchored;
        for (const int cell : plan_.streams.joining)
            if (const int into = plan_.streams.nodes[cell].joins; start.has(cell) && !anchored.has(into))
                start.add(into);
        for (const int cell : headsFirst) {
            const Streams::Node& node = plan_.streams.nodes[cell];
            for (const int from : {node.feeder, node.donors[Streams::Before], node.donors[Streams::After]})
                if (from != kNoCell && start.has(from) && !anchored.has(cell)) start.add(cell);
        }
    }
    return start;
}

}  // namespace mw
