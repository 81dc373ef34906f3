#pragma once

#include "core/modes/blast/groups.h"
#include "core/modes/mode_base.h"
#include "core/rules/hits.h"
#include "core/rules/settle.h"
#include "core/rules/shuffle.h"

namespace mw {

/// Its moves are the removable tiles, and the specials that a tap fires.
template <class Cells>
struct BlastMode : ModeBase {
    using State = mw::State<Cells>;

    static MW_OUTLINE void deal(Play<State>& play, std::uint64_t seed) { Dealer<BlastMode, State>(play, seed).deal(); }

    static MW_OUTLINE void open(Play<State>& play) {
        const Cells before = play.state.occupied();
        settleOutOfLine(play);
        if (!(play.state.occupied() == before) || armedBombs(play.state).any()) playRounds(play);
    }

    static MW_INLINE void apply(Play<State>& play, Action action) {
        Clearing<Cells> clearing;
        play.round = 1;
        if (play.state.colors.tiles.has(action.from))
            addGroup(play, clearing, tappedGroup(play.plan, play.state, action.from), action.from);
        else
            fireTapped(play, clearing, action.from);
        clear(play, clearing);
        settleRound(play);
        if (play.plan.mechanics.hasAnyOf({Mechanic::Chains, Mechanic::BombTwice})) playRounds(play);
    }

    static void resolve(Play<State>& play) {
        settleOutOfLine(play);
        playRounds(play);
    }

    /// Chain reactions, and the second blasts of bombs.
    static MW_OUTLINE void playRounds(Play<State>& play) {
        for (;;) {
            const ColorPlanes<Cells> colors = matchableColors(play.plan, play.state);
            const int smallest = play.plan.level.rules.chainGroup;
            const Cells large = smallest > 0 ? tilesInGroups(play.plan, colors, smallest) : Cells{};
            Clearing<Cells> clearing;
            if (play.plan.uses(Mechanic::BombTwice)) clearing.blasted = armedBombs(play.state);
            if ((large | clearing.blasted).none() || !beginRound(play)) return;
            forEachGroup(play.plan, colors, large,
                         [&](const Cells& group) { addGroup(play, clearing, group, group.first()); });
            clear(play, clearing);
            settleOutOfLine(play);
        }
    }

    static MW_INLINE bool findMoves(Play<State>& play) {
        play.state.moves[0] = tappable(play.plan, play.state);
        return play.state.moves[0].any();
    }

    static bool shuffle(Play<State>& play) { return Shuffler<BlastMode, State>(play).shuffle(); }

    /// Nothing clears until it is tapped or has fallen.
    static Cells unwanted(const Play<State>& /*play*/) { return {}; }

    /// Offers the smallest group that can grow from `cell`.
    template <class Accept>
    static void plant(const Play<State>& play, const Cells& free, int cell, int color, Accept accept) {
        const Cells usable = (free | play.state.colors.of(color)) - play.state.sealed;
        if (!usable.has(cell)) return;
        Cells group = Cells::of(cell);
        for (int size = 1; size < play.plan.level.rules.minGroup; ++size) {
            const Cells next = (play.plan.around(group) & usable) - group;
            if (next.none()) return;
            group.add((next - free).any() ? (next - free).first() : next.first());
        }
        accept(group & free);
    }

    static void addActions(const Plan<Cells>& plan, const State& state, std::vector<Action>& actions) {
        const auto addTap = [&](int cell) { actions.push_back(Action::tap(cell)); };
        forEachGroup(plan, matchableColors(plan, state), state.moves[0] & state.colors.tiles,
                     [&](const Cells& group) { addTap(group.first()); });
        (state.moves[0] - state.colors.tiles).forEach(addTap);
    }

    static MW_INLINE Action randomAction(const Plan<Cells>& /*plan*/, const State& state, Random& random) {
        const int cell = state.moves[0].pick([&](int count) { return random.below(count); });
        return Action::tap(cell);
    }

    static std::optional<Refusal> judge(const Plan<Cells>& plan, const State& state, const Move& move) {
        const int cell = plan.geometry.indexOf(move.from);
        if (state.moves[0].has(cell)) return std::nullopt;
        return matchableColors(plan, state).tiles.has(cell) ? Refusal::GroupTooSmall : Refusal::NoTile;
    }

    static bool tapsAlike(const Plan<Cells>& plan, const State& state, int cell, int other) {
        return state.colors.tiles.has(cell) && tappedGroup(plan, state, cell).has(other);
    }

    static MW_OUTLINE Highlights highlights(const Plan<Cells>& plan, const State& state) {
        Highlights found;
        forEachGroup(plan, matchableColors(plan, state), tappable(plan, state) & state.colors.tiles,
                     [&](const Cells& group) { found.groups.push_back(describeGroup(plan, state, group, 1)); });
        for (Cells left = looseSpecials(state); left.any();) {
            const Cells together = plan.flood(Cells::of(left.first()), left);
            found.specials.push_back({.shape = Shape::Specials, .cells = Recorder::listCells(plan.geometry, together)});
            left -= together;
        }
        sortRowByRow(found);
        return found;
    }

private:
    /// The legal moves are whole groups and hold no sealed tile, so they bound the flood.
    static MW_INLINE Cells tappedGroup(const Plan<Cells>& plan, const State& state, int cell) {
        return plan.flood(Cells::of(cell), state.colors.of(state.colors.at(cell)) & state.moves[0]);
    }

    static MW_INLINE Cells looseSpecials(const State& state) {
        return state.specials - state.colors.tiles - state.shielded;
    }

    static MW_INLINE Cells tappable(const Plan<Cells>& plan, const State& state) {
        const Cells tiles = tilesInGroups(plan, matchableColors(plan, state), plan.level.rules.minGroup);
        return plan.plain ? tiles : tiles | looseSpecials(state);
    }

    static MW_INLINE void addGroup(Play<State>& play, Clearing<Cells>& clearing, const Cells& group, int tapped) {
        const int size = group.count();
        clearing.matched |= group;
        addScore(play.state, groupScore(play.plan.level.rules, size, play.round));
        if (play.recorder != nullptr || size >= play.plan.smallestLeavingSpecial || play.plan.uses(Mechanic::Coats))
            shapeGroup(play, clearing, group, tapped);
    }

    static MW_OUTLINE void shapeGroup(Play<State>& play, Clearing<Cells>& clearing, const Cells& group, int tapped) {
        const Cells room = group - play.state.shielded;
        const Special special = specialFor(play.plan, group, group.count());
        if (special != Special::None && room.any()) clearing.leave(room.has(tapped) ? tapped : room.first(), special);
        if (play.plan.uses(Mechanic::Coats)) noteCoat(play, clearing, group);
        if (play.recorder != nullptr)
            play.recorder->step().groups.push_back(describeGroup(play.plan, play.state, group, play.round));
    }

    /// The two strongest of the specials that touch combine on the tapped cell, and the rest are used up with them.
    static MW_OUTLINE void fireTapped(Play<State>& play, Clearing<Cells>& clearing, int tapped) {
        Cells together = play.plan.flood(Cells::of(tapped), looseSpecials(play.state));
        if (together.count() == 1) return clearing.blasted.add(tapped);
        const auto takeStrongest = [&] {
            int best = together.first();
            together.forEach([&](int cell) {
                if (rankOf(play.state.slot(cell).special()) > rankOf(play.state.slot(best).special())) best = cell;
            });
            together.remove(best);
            return best;
        };
        const int leader = takeStrongest();
        const int partner = takeStrongest();
        Detonator<State> detonator(play, clearing);
        together.forEach([&](int cell) { detonator.spend(cell); });
        detonator.combine(tapped, leader, partner);
    }

    static MW_OUTLINE void settleOutOfLine(Play<State>& play) { settle(play); }
};

}  // namespace mw
