#include "core/modes/link/impossibility.h"

#include <algorithm>
#include <bitset>
#include <map>

#include "core/base/fixed_vector.h"

namespace mw {
namespace {

/// The board as open as it could ever get, tiles aside.
PathMap lastingObstacles(const LinkPlan& plan, const LinkState& state) {
    PathMap map(plan.level);
    state.elements.forEach([&](int cell) {
        const Element& element = plan.catalog.typeOf(state.slot(cell)).traits;
        const bool moves = element.falls && plan.level.rules.shift != Shift::None;
        const bool breaks = state.slot(cell).hits > 0 && element.hitByClearBeside;
        if (!moves && !breaks && !element.exits) map.take(plan.geometry.cellAt(cell));
    });
    return map;
}

}  // namespace

bool hasUnpairedTile(const LinkPlan& plan, const LinkState& state) {
    if (!plan.usesOnly(kPairKeepingMechanics)) return false;
    struct Area {
        std::bitset<kFirstBlank> oddKinds;
        int blanks = 0;
    };
    const Grid<int> numbers = lastingObstacles(plan, state).areas();
    std::map<int, Area> areas;
    state.colors.tiles.forEach([&](int cell) {
        const Cell place = plan.geometry.cellAt(cell);
        Area& area = areas[numbers[{place.row + 1, place.column + 1}]];
        if (isBlank(state.colors.at(cell)))
            ++area.blanks;
        else
            area.oddKinds.flip(state.colors.at(cell));
    });
    return std::any_of(areas.begin(), areas.end(), [&](const auto& numbered) {
        const Area& area = numbered.second;
        const int spare = area.blanks - static_cast<int>(area.oddKinds.count());
        return spare < 0 || spare % 2 != 0 || (area.oddKinds >> (plan.level.colors + 1)).any();
    });
}

// Plays a game that is kinder than any real one: a tile leaves as soon as it links to any tile of its kind, even to
// one that has left already. A tile that stays in this game stays in every game.
LinkCells unreachableTiles(const LinkPlan& plan, const LinkState& state) {
    if (!plan.usesOnly(kOpeningMechanics)) return {};
    PathMap map = lastingObstacles(plan, state);
    // Each tile points to the one before it of its kind, and blanks count as kind 0.
    std::array<int, kFirstBlank> lastOfKind{};
    lastOfKind.fill(kNoCell);
    std::array<int, LinkCells::kBits> previous;
    FixedVector<int, LinkCells::kBits> waiting;
    state.colors.tiles.forEach([&](int cell) {
        map.take(plan.geometry.cellAt(cell));
        previous[cell] = std::exchange(lastOfKind[isBlank(state.colors.at(cell)) ? 0 : state.colors.at(cell)], cell);
        waiting.push(cell);
    });
    const auto linksToKind = [&](int cell, const PathMap::End& end, int kind) {
        for (int other = lastOfKind[kind]; other != kNoCell; other = previous[other])
            if (other != cell && map.links(end, map.endAt(plan.geometry.cellAt(other)))) return true;
        return false;
    };
    const auto hasPartner = [&](int cell) {
        const PathMap::End end = map.endAt(plan.geometry.cellAt(cell));
        const int own = state.colors.at(cell);
        if (!isBlank(own))
            return linksToKind(cell, end, own) || (own <= plan.level.colors && linksToKind(cell, end, 0));
        for (int kind = 0; kind <= plan.level.colors; ++kind)
            if (linksToKind(cell, end, kind)) return true;
        return false;
    };
    for (int before = 0; before != waiting.size();) {
        before = waiting.size();
        for (int index = before - 1; index >= 0; --index)
            if (hasPartner(waiting[index])) map.vacate(plan.geometry.cellAt(waiting.take(index)));
    }
    LinkCells stuck;
    for (const int cell : waiting) stuck.add(cell);
    return stuck;
}

}  // namespace mw
