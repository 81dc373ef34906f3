#pragma once

#include <utility>

#include "core/rules/clearing.h"
#include "core/rules/goals.h"
#include "core/rules/recorder.h"

namespace mw {

/// Which of two specials leads a combination.
constexpr int rankOf(Special special) {
    constexpr std::array kRanks{0, 2, 2, 3, 4, 1};
    return kRanks[static_cast<int>(special)];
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
            const Special special = spend(cell);
            strike(cell, special, Special::None, reachOf(special, cell));
        }
    }

    /// A rainbow that was swapped with a plain tile.
    MW_OUTLINE void fireRainbow(int cell, int color) {
        strike(cell, spend(cell), Special::None, state_.colors.of(color));
    }

    /// The specials on two cells go off as one, centred on `center`.
    MW_OUTLINE void combine(int center, int cell, int otherCell) {
        if (rankOf(state_.slot(cell).special) < rankOf(state_.slot(otherCell).special)) std::swap(cell, otherCell);
        const Special leader = spend(cell);
        const Special partner = spend(otherCell);
        const Cells reach =
            leader == Special::Rainbow ? rainbowWith(partner, otherCell) : combined(leader, partner, center);
        strike(center, leader, partner, reach);
    }

    /// Uses a special up, without its own effect.
    Special spend(int cell) {
        clearing_.fired.add(cell);
        clearing_.blasted.add(cell);
        collectSpecial(plan_.catalog, state_, state_.slot(cell).special);
        return state_.slot(cell).special;
    }

private:
    void strike(int origin, Special special, Special partner, const Cells& reach) {
        clearing_.blasted |= reach;
        if (Recorder* recorder = play_.recorder)
            recorder->step().blasts.push_back(
                {plan_.geometry.cellAt(origin), special, partner, recorder->cellsOf(reach)});
    }

    static Cells band(const std::array<Cells, limits::kSide>& lines, int middle, int radius) {
        Cells cells;
        for (int line = std::max(0, middle - radius); line <= std::min(limits::kSide - 1, middle + radius); ++line)
            cells |= lines[line];
        return cells;
    }
    Cells rowsAround(int cell, int radius) const { return band(plan_.rows, plan_.geometry.cellAt(cell).row, radius); }
    Cells columnsAround(int cell, int radius) const {
        return band(plan_.columns, plan_.geometry.cellAt(cell).column, radius);
    }
    Cells square(int cell, int radius) const { return rowsAround(cell, radius) & columnsAround(cell, radius); }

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
    Cells flyerTarget() {
        const Cells wanted = goalCells(plan_.catalog, state_);
        Cells reachable = (state_.colors.tiles | state_.specials) & wanted;
        (wanted & state_.elements).forEach([&](int cell) {
            const Element& element = plan_.catalog.typeOf(state_.slot(cell)).traits;
            const int below = plan_.streams.nodes[cell].follower;
            if (element.hitBySpecial)
                reachable.add(cell);
            else if (element.exits && below != kNoCell)
                reachable.addIf(below, !state_.elements.has(below));
        });
        Cells choices = untouched(reachable);
        if (choices.none()) choices = untouched(state_.colors.tiles);
        if (choices.none()) return {};
        const Cells target = Cells::of(choices.pick([&](int count) { return state_.refills.below(count); }));
        clearing_.blasted |= target;
        return target;
    }

    Cells reachOf(Special special, int cell) {
        switch (special) {
        case Special::Row: return rowsAround(cell, 0);
        case Special::Column: return columnsAround(cell, 0);
        case Special::Bomb: return square(cell, plan_.level.rules.bombRadius);
        case Special::Rainbow: return state_.colors.of(commonestColor());
        default: return flyerTarget();
        }
    }

    Cells combined(Special leader, Special partner, int center) {
        constexpr int kFlyersFromTwo = 3;
        if (leader == Special::Flyer) {
            Cells targets;
            for (int flyer = 0; flyer < kFlyersFromTwo; ++flyer) targets |= flyerTarget();
            return targets;
        }
        if (partner == Special::Flyer) {
            const Cells target = flyerTarget();
            return reachOf(leader, target.any() ? target.first() : center);
        }
        if (partner == Special::Bomb) return square(center, plan_.level.rules.bigBombRadius);
        const int radius = leader == Special::Bomb ? 1 : 0;
        return rowsAround(center, radius) | columnsAround(center, radius);
    }

    /// Turns the partner's colour into the partner. Those then go off like any special that is hit.
    Cells rainbowWith(Special partner, int partnerCell) {
        if (partner == Special::Rainbow) return plan_.cells;
        const bool colored = state_.colors.tiles.has(partnerCell);
        const Cells same = state_.colors.of(colored ? state_.colors.at(partnerCell) : commonestColor());
        (same - state_.specials - state_.shielded).forEach([&](int cell) {
            const Cell place = plan_.geometry.cellAt(cell);
            const Special line = (place.row + place.column) % 2 == 0 ? Special::Row : Special::Column;
            state_.specials.add(cell);
            state_.slot(cell) = {0, 0, isLine(partner) ? line : partner};
        });
        return same | reachOf(partner, partnerCell);
    }

    Play<S>& play_;
    const Plan<Cells>& plan_;
    S& state_;
    Clearing<Cells>& clearing_;
};

}  // namespace mw
