#pragma once

#include <utility>

#include "core/rules/coats.h"
#include "core/rules/goals.h"
#include "core/rules/recorder.h"

namespace mw {

/// Which of two specials leads a combination.
constexpr int rankOf(Special special) {
    constexpr std::array kRanks{0, 2, 2, 3, 4, 1};
    return kRanks[static_cast<int>(special)];
}

/// The bombs that are between their two blasts. One that a cover shields waits, or it would start rounds for ever.
template <class S>
MW_INLINE typename S::Cells armedBombs(S& state) {
    typename S::Cells armed;
    if (!state.hasArmed) return armed;
    state.specials.forEach([&](int cell) { armed.addIf(cell, state.slot(cell).hits > 0); });
    state.hasArmed = armed.any();
    return armed - state.shielded;
}

/// Sets specials off, adding what they reach to a round's clearing.
template <class S>
class Detonator {
public:
    using Cells = typename S::Cells;

    Detonator(Play<S>& play, Clearing<Cells>& clearing)
        : play_(play), plan_(play.plan), state_(play.state), clearing_(clearing) {}

    /// Fires every special that the round clears or hits, lowest cell first, until none is left.
    MW_OUTLINE void fireAll() {
        for (;;) {
            const Cells waiting =
                (state_.specials & (clearing_.matched | clearing_.blasted)) - clearing_.fired - state_.shielded;
            if (waiting.none()) return;
            const int cell = waiting.first();
            const bool isSecondBlast = state_.slot(cell).hits > 0;
            const Special special = spend(cell);
            strike(cell, special, Special::None, reachOf(special, cell));
            if (special == Special::Bomb && plan_.uses(Mechanic::BombTwice) && !isSecondBlast &&
                !clearing_.born.has(cell)) {
                clearing_.leave(cell, special);
                clearing_.bornAs[cell].hits = 1;
                state_.hasArmed = true;
            }
        }
    }

    /// A rainbow that was swapped with a plain tile.
    MW_OUTLINE void fireRainbow(int cell, int color) {
        strike(cell, spend(cell), Special::None, state_.colors.of(color));
    }

    /// The specials on two cells go off as one, centred on `center`.
    MW_OUTLINE void combine(int center, int cell, int otherCell) {
        if (rankOf(state_.slot(cell).special()) < rankOf(state_.slot(otherCell).special())) std::swap(cell, otherCell);
        const Special leader = spend(cell);
        const Special partner = spend(otherCell);
        ++state_.feats.combinations;
        collectSpecial(plan_.catalog, state_, leader, partner);
        const Cells reach =
            leader == Special::Rainbow ? rainbowWith(partner, otherCell) : combined(leader, partner, center);
        strike(center, leader, partner, reach);
    }

    /// Uses a special up, without its own effect.
    Special spend(int cell) {
        clearing_.fired.add(cell);
        clearing_.blasted.add(cell);
        if (state_.slot(cell).hits == 0) {
            ++state_.feats.specialsFired;
            collectSpecial(plan_.catalog, state_, state_.slot(cell).special());
        }
        return state_.slot(cell).special();
    }

    /// A booster that hits one cell, or for a line special what that would from there.
    MW_OUTLINE void fireBooster(int cell, Special line) {
        strike(cell, line, Special::None, line == Special::None ? Cells::of(cell) : reachOf(line, cell));
    }

    /// So many cells of an area, one after the other as a flyer chooses them.
    MW_OUTLINE Cells flyerTargets(int count, const Cells& area) {
        Cells targets;
        while (count-- > 0) targets |= flyerTarget(area);
        return targets;
    }

private:
    void strike(int origin, Special special, Special partner, const Cells& reach) {
        clearing_.blasted |= reach;
        if (plan_.uses(Mechanic::Coats)) noteCoat(play_, clearing_, reach | Cells::of(origin));
        if (Recorder* recorder = play_.recorder)
            recorder->step().blasts.push_back(
                {plan_.geometry.cellAt(origin), special, partner, recorder->cellsOf(reach)});
    }

    Cells bombed(int cell, int radius) const {
        const Cell center = plan_.geometry.cellAt(cell);
        if (!plan_.uses(Mechanic::BombShapes)) return plan_.box({center, 1, 1}, radius);
        Cells diamond;
        for (int rows = 0; rows <= radius; ++rows)
            diamond |= plan_.rows(center.row - rows, 2 * rows + 1) &
                       plan_.columns(center.column - radius + rows, 2 * (radius - rows) + 1);
        return diamond;
    }

    /// The rows or columns within `radius` of a cell.
    Cells lines(int cell, int radius, bool areRows) const {
        const Cell from = plan_.geometry.cellAt(cell);
        const int first = (areRows ? from.row : from.column) - radius;
        const Cells all = areRows ? plan_.rows(first, 2 * radius + 1) : plan_.columns(first, 2 * radius + 1);
        return plan_.uses(Mechanic::LineStoppers) ? all - shadows(all, from, areRows) : all;
    }

    /// What lies behind the elements that stop these lines.
    MW_OUTLINE Cells shadows(const Cells& lines, Cell from, bool areRows) const {
        Cells behind;
        for (const Layer layer : kLayers)
            (elementsWith(plan_.catalog, state_, &Element::stopsLines, layer) & lines).forEach([&](int cell) {
                const Cell place = plan_.geometry.cellAt(cell);
                const int at = areRows ? place.column : place.row;
                const int start = areRows ? from.column : from.row;
                if (at == start) return;
                const int first = at < start ? at - limits::kSide : at + 1;
                behind |= plan_.box(areRows ? Bounds{{place.row, first}, limits::kSide, 1}
                                            : Bounds{{first, place.column}, 1, limits::kSide});
            });
        return behind;
    }

    Cells untouched(const Cells& cells) const { return cells - clearing_.matched - clearing_.blasted; }

    /// Among the tiles that the round has not reached; the lowest of equals.
    int commonestColor() const {
        int best = 1;
        for (int color = 1, most = 0; color <= limits::kColors; ++color)
            if (const int count = untouched(state_.colors.of(color)).count(); count > most) {
                most = count;
                best = color;
            }
        return best;
    }

    /// A flyer goes for something that a goal asks for, or else for any tile. It frees an item by clearing under it.
    Cells flyerTarget(const Cells& area) {
        const Cells wanted = goalCells(plan_, state_);
        Cells reachable = (state_.colors.tiles | state_.specials) & wanted;
        (wanted & state_.elements).forEach([&](int cell) {
            const Element& element = plan_.catalog.typeOf(state_.slot(cell)).traits;
            const int below = plan_.streams.nodes[cell].follower;
            if (element.hitBySpecial)
                reachable.add(cell);
            else if (element.exits && below != kNoCell)
                reachable.addIf(below, !state_.elements.has(below));
        });
        Cells choices = untouched(reachable & area);
        if (choices.none()) choices = untouched(state_.colors.tiles & area);
        if (choices.none()) return {};
        const Cells target = Cells::of(choices.pick([&](int count) { return state_.refills.below(count); }));
        clearing_.blasted |= target;
        return target;
    }

    Cells reachOf(Special special, int cell) {
        switch (special) {
        case Special::Row: return lines(cell, 0, true);
        case Special::Column: return lines(cell, 0, false);
        case Special::Bomb: return bombed(cell, plan_.level.rules.bombRadius);
        case Special::Rainbow: return state_.colors.of(commonestColor());
        default: return flyerTargets(plan_.level.rules.flyerTargets, plan_.cells);
        }
    }

    Cells combined(Special leader, Special partner, int center) {
        constexpr int kFlyersFromTwo = 3;
        if (leader == Special::Flyer) return flyerTargets(kFlyersFromTwo * plan_.level.rules.flyerTargets, plan_.cells);
        if (partner == Special::Flyer) {
            const Cells target = flyerTarget(plan_.cells);
            return reachOf(leader, target.any() ? target.first() : center);
        }
        if (partner == Special::Bomb) return bombed(center, plan_.level.rules.bigBombRadius);
        const int radius = leader == Special::Bomb ? 1 : 0;
        return lines(center, radius, true) | lines(center, radius, false);
    }

    /// Turns the partner's colour into the partner. Those then go off like any special that is hit.
    Cells rainbowWith(Special partner, int partnerCell) {
        if (partner == Special::Rainbow) return plan_.cells;
        const bool colored = state_.colors.tiles.has(partnerCell);
        const Cells same = state_.colors.of(colored ? state_.colors.at(partnerCell) : commonestColor());
        ((same & bareTiles(state_)) - state_.shielded).forEach([&](int cell) {
            const Cell place = plan_.geometry.cellAt(cell);
            const Special line = (place.row + place.column) % 2 == 0 ? Special::Row : Special::Column;
            state_.specials.add(cell);
            state_.slot(cell) = Slot::of(isLine(partner) ? line : partner);
        });
        return same | reachOf(partner, partnerCell);
    }

    Play<S>& play_;
    const Plan<Cells>& plan_;
    S& state_;
    Clearing<Cells>& clearing_;
};

}  // namespace mw
