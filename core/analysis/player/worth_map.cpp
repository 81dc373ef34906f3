#include "core/analysis/player/worth_map.h"

#include <algorithm>

#include "core/modes/battle/combat.h"
#include "core/rules/goals.h"
#include "core/rules/scoring.h"

namespace mw {
namespace {

/// A goal that is further off than this pulls no harder, which also keeps every product in range.
constexpr Worth kMostWork = 1'000 * kWhole;

Worth pointsOfAGoodMove(const Rules& rules) {
    constexpr int kUsefulGroup = 5;
    return std::max<Worth>(1, groupScore(rules, kUsefulGroup, 1));
}

}  // namespace

WorthMap::WorthMap(const Engine& game, const Weights& ofMode)
    : tables(game.tables()),
      weights(ofMode),
      roles(tables),
      terrain(game, weights),
      prices(tables.catalog.types.size()),
      spots(tables.geometry.size()),
      margin_(tables.geometry.stride()),
      need_(spots.size() + 2 * static_cast<std::size_t>(margin_)),
      adjoins_(need_),
      behind_(spots.size()) {}

Worth WorthMap::unitOf(const GoalRule& goal) const {
    switch (goal.kind) {
    case GoalRule::Kind::Score: return weights[Weight::Points];
    case GoalRule::Kind::CollectColor:
    case GoalRule::Kind::ClearColor: return weights[Weight::Tile] / (goal.target == 0 ? 2 : 1);
    case GoalRule::Kind::CollectSpecial:
    case GoalRule::Kind::CollectCombination: return weights[Weight::WantedSpecial];
    case GoalRule::Kind::Cover: return weights[Weight::Coat];
    case GoalRule::Kind::CollectElement:
    case GoalRule::Kind::ClearElement:
    case GoalRule::Kind::Drop: return goal.countsItems ? weights[Weight::ItemStep] : kWhole;
    case GoalRule::Kind::ClearTiles:
    case GoalRule::Kind::Never: break;
    }
    return 0;
}

Worth WorthMap::sumOfUnits(unsigned goals) const {
    Worth sum = 0;
    forEachBit(goals & open, [&](int goal) { sum += units[goal]; });
    return sum;
}

template <class S>
WorthMap::Work WorthMap::workLeft(const Position<S>& now) {
    Work work{};
    open = 0;
    for (std::size_t goal = 0; goal < tables.catalog.goals.size(); ++goal) {
        const GoalRule& rule = tables.catalog.goals[goal];
        Worth left = remainingFor(tables.catalog, now.state, goal);
        if (left > 0) open |= 1U << goal;
        if (rule.kind == GoalRule::Kind::Score) left /= pointsOfAGoodMove(tables.level.rules);
        if (rule.countsItems) left *= tables.geometry.depth();
        work[goal] = std::min(kMostWork, left * roles.goals[goal].hits * unitOf(rule));
    }
    return work;
}

/// A factor for each goal. The worth of a special was fitted on boards where it hits several targets, so a goal of many
/// hits on very few cells must count for more, or the player would hoard specials that do little for it.
template <class S>
WorthMap::Work WorthMap::rarityOf(const Position<S>& now) const {
    constexpr Worth kUsualCells = 4;
    constexpr Worth kUsualHits = 3;
    constexpr Worth kManyHits = 8;
    Work cells{};
    Work hits{};
    for (const Layer layer : kElementLayers)
        now.state.elementsOn(layer).forEach([&](int cell) {
            const Slot slot = now.state.slot(cell, layer);
            const Role& role = roles.types[slot.type];
            forEachBit(role.cleared | role.collected | role.yields, [&](int goal) {
                ++cells[goal];
                hits[goal] += slot.hits == 0 && role.yields != 0 ? now.state.goalCounts[goal] : slot.hits;
            });
        });
    Work rarity;
    rarity.fill(kWhole);
    for (std::size_t goal = 0; goal < rarity.size(); ++goal) {
        if (cells[goal] == 0 || cells[goal] >= kUsualCells) continue;
        const Worth depth = std::clamp(hits[goal] / cells[goal], kUsualHits, kManyHits) - kUsualHits;
        rarity[goal] += (kWhole * kUsualCells / cells[goal] - kWhole) * depth / (kManyHits - kUsualHits);
    }
    return rarity;
}

void WorthMap::weighGoals(const Work& work, const Work& rarity) {
    Worth total = kWhole;
    for (const Worth part : work) total += part;
    const Worth scarcity = kWhole + weights[Weight::Scarcity] * kWhole / (total + kWhole);
    const Worth goodMove = pointsOfAGoodMove(tables.level.rules);
    const bool playsForPoints = tables.catalog.goals.empty() && !hasCombat(tables.level.mode);
    // Points that no goal asks for only break ties.
    point = (playsForPoints ? weights[Weight::Points] : 4) * kWhole / goodMove;
    anyTile_ = hasCombat(tables.level.mode) ? weights[Weight::Tile] : 0;

    for (std::size_t goal = 0; goal < tables.catalog.goals.size(); ++goal) {
        const GoalRule& rule = tables.catalog.goals[goal];
        const Worth factor =
            times(times(scarcity, kWhole + weights[Weight::Balance] * work[goal] / total), rarity[goal]);
        const Worth unit = units[goal] = (open >> goal & 1U) != 0 ? times(unitOf(rule), factor) : 0;
        counts[goal] = unit * roles.goals[goal].hits;
        if (rule.countsItems)
            counts[goal] = times(unit, std::max(terrain.routes[0].farthest, terrain.routes[1].farthest));
        if (rule.kind == GoalRule::Kind::ClearElement && !rule.countsItems)
            counts[goal] = times(unit, weights[Weight::Finish]);
        if (rule.kind == GoalRule::Kind::Score) point += std::exchange(counts[goal], 0) * kWhole / goodMove;
        if (rule.kind == GoalRule::Kind::CollectColor || rule.kind == GoalRule::Kind::ClearColor)
            anyTile_ += rule.target == 0 ? unit : unit / tables.level.colors;
    }
    anyTile_ += times(tables.level.rules.tileScore, point);
}

void WorthMap::weighSpecials() {
    specials = {0,
                weights[Weight::KeptLine],
                weights[Weight::KeptLine],
                weights[Weight::KeptBomb],
                weights[Weight::KeptRainbow],
                weights[Weight::KeptFlyer]};
    combination = 0;
    forEachBit(open, [&](int goal) {
        const SpecialTarget& wanted = tables.catalog.goals[goal].specials;
        const bool isPair = !wanted.partner.empty();
        if (isPair) combination += units[goal] / 3;
        for (std::size_t special = 1; special < specials.size(); ++special)
            if (const auto kind = static_cast<Special>(special); wanted.leader.has(kind) || wanted.partner.has(kind))
                specials[special] += units[goal] / (isPair ? 4 : 2);
    });
}

WorthMap::Price WorthMap::priceOf(std::size_t type) const {
    const Element& traits = tables.catalog.types[type].traits;
    const Role& role = roles.types[type];
    const int cells = traits.width * traits.height;
    const bool isEndless = traits.hits == 0 && traits.layer != Layer::Rider;
    Price price{.hitsAfter = role.hitsAfter, .stock = role.collected & open, .isFatal = role.isFatal};

    if (traits.exits) {
        price.step = sumOfUnits(role.carried);
        forEachBit(role.carried & open, [&](int goal) { price.standing -= counts[goal]; });
        if (price.step == 0 && role.isGift) price.step = weights[Weight::Gift] / 2;
    } else if (!isEndless) {
        // One that many clears wear down gives up less of its place at each.
        const Worth wear = 3 * kWhole / (2 + std::max(1, traits.hits));
        const Worth effort = role.isTough ? kWhole + weights[Weight::Tough] : kWhole;
        price.hit = times(sumOfUnits(role.cleared), traits.hitByClearAnywhere ? weights[Weight::Tile] : effort) +
                    times(sumOfUnits(role.serves), weights[Weight::Source]) + (role.isGift ? weights[Weight::Gift] : 0);
        price.hit /= cells;
        if (price.stock == 0 && role.blocks) {
            price.blockHit = times(wear, effort);
            price.blockLast = weights[Weight::Breakthrough];
        }
        if (price.stock == 0 && traits.spreads) price.standing += weights[Weight::Spreader];
    }
    price.isSpecialCase = price.stock != 0 || price.isFatal || price.step != 0;
    return price;
}

/// Tiles on an item's way must go, and one that is to be swapped needs a match beside it.
void WorthMap::markRoute(int cell, const Element& item, Worth step) {
    const Terrain::Route& route = terrain.routeOf(item);
    for (int from = cell, to = route.next[cell]; to != kNoCell; from = std::exchange(to, route.next[to])) {
        const bool isFall = to == tables.streams.nodes[from].next();
        need_[margin_ + to] += step;
        if (!isFall) step = times(step, weights[Weight::Fade]);
        if (route.distance[to] >= route.distance[from] && from != cell) continue;
        spots[to].clear += step;
        spots[to].blast += step;
        if (!isFall) spots[from].clear += step;
    }
}

void WorthMap::markElement(int cell, Layer layer, Slot slot) {
    const Element& traits = tables.catalog.typeOf(slot).traits;
    const Price& price = prices[slot.type];
    const Role& role = roles.types[slot.type];
    if (traits.exits) return price.step == 0 ? void() : markRoute(cell, traits, price.step);

    Worth hit = times(price.hit, terrain.remoteness[cell]);
    if ((role.collected | role.yields | role.serves) != 0)
        hit += sumOfUnits(role.collected | role.yields) +
               (slot.hits == 0 ? times(sumOfUnits(role.serves), weights[Weight::Source]) : 0);
    if (price.isFatal && slot.clock != 0) hit += weights[Weight::Danger] / slot.timeLeft() / (slot.timeLeft() + 1);
    need_[margin_ + cell] += slot.hits == 1 ? hit : hit + hit / 2;
    if (price.blockHit != 0) hit += weights[Weight::Obstacle];
    if (traits.hitByClearBeside) adjoins_[margin_ + cell] += hit;
    const bool isOnTile = traits.hitByClearOn || layer == Layer::Rider;
    if (isOnTile) spots[cell].clear += hit;
    if (isOnTile || traits.hitBySpecial) spots[cell].blast += hit;
}

template <class S>
void WorthMap::markTargets(const Position<S>& now) {
    std::fill(need_.begin(), need_.end(), 0);
    std::fill(adjoins_.begin(), adjoins_.end(), 0);
    std::fill(spots.begin(), spots.end(), Spot{});
    if (tables.plain) return;
    for (const Layer layer : kElementLayers)
        now.state.elementsOn(layer).forEach([&](int cell) { markElement(cell, layer, now.state.slot(cell, layer)); });
    forEachBit(open, [&](int goal) {
        if (tables.catalog.goals[goal].kind != GoalRule::Kind::Cover) return;
        const auto isCoat = [&](const ElementType& type) { return (type.coverGoals >> goal & 1U) != 0; };
        (now.plan.coverable - elementsWhere(tables.catalog, now.state, Layer::Floor, isCoat)).forEach([&](int cell) {
            for (Worth* worth : {&need_[margin_ + cell], &spots[cell].clear, &spots[cell].blast}) *worth += units[goal];
        });
    });
}

Worth WorthMap::around(const std::vector<Worth>& list, int cell) const {
    const int at = margin_ + cell;
    return list[at - 1] + list[at + 1] + list[at - margin_] + list[at + margin_];
}

/// Carries the targets' pull up each stream, and the worth of a fall down it.
void WorthMap::spreadOut() {
    const Streams& streams = tables.streams;
    const Worth fade = std::min(kWhole, weights[Weight::Fade]);
    rows_ = columns_ = {};
    std::fill(behind_.begin(), behind_.end(), 0);
    for (const int cell : streams.order) {
        Spot& spot = spots[cell];
        const Worth beside = around(need_, cell);
        const int next = streams.nodes[cell].next();
        if (next != kNoCell) behind_[cell] = need_[margin_ + next] + times(behind_[next], fade);
        spot.blocking = weights[Weight::Obstacle] +
                        ((need_[margin_ + cell] * weights[Weight::Over] + behind_[cell] * weights[Weight::Upstream] +
                          beside * weights[Weight::Beside]) >>
                         kWholeBits);
        spot.clear += around(adjoins_, cell);
        spot.blast += anyTile_;
        const Cell place = tables.geometry.cellAt(cell);
        rows_[place.row] += spot.blast;
        columns_[place.column] += spot.blast;
    }
    for (auto cell = streams.order.rbegin(); cell != streams.order.rend(); ++cell) {
        const int feeder = streams.nodes[*cell].feeder;
        spots[*cell].stir = weights[Weight::Stir] + times(spots[*cell].clear + anyTile_, weights[Weight::StirTargets]) +
                            (feeder == kNoCell ? 0 : spots[feeder].stir);
    }
}

void WorthMap::survey(const Engine& game) {
    std::visit(
        [&](const auto& now) {
            weighGoals(workLeft(now), rarityOf(now));
            weighSpecials();
            for (std::size_t type = 0; type < prices.size(); ++type) prices[type] = priceOf(type);
            markTargets(now);
        },
        game.position());
    spreadOut();
}

Worth WorthMap::reachOf(Special special, int cell) const {
    constexpr int kTilesOfAColor = 12;
    const Cell place = tables.geometry.cellAt(cell);
    switch (special) {
    case Special::Row: return rows_[place.row];
    case Special::Column: return columns_[place.column];
    case Special::Bomb: {
        Worth reach = 0;
        for (const int lane : {cell - margin_, cell, cell + margin_})
            for (const int near : {lane - 1, lane, lane + 1})
                if (near >= 0 && near < std::ssize(spots)) reach += spots[near].blast;
        return reach * tables.level.rules.bombRadius;
    }
    case Special::Rainbow: return kTilesOfAColor * anyTile_;
    default: return 0;
    }
}

}  // namespace mw
