#pragma once

#include <algorithm>
#include <tuple>

#include "core/modes/mode_base.h"
#include "core/modes/swap/cascade.h"
#include "core/modes/swap/swaps.h"
#include "core/rules/shuffle.h"
#include "core/rules/strike.h"

namespace mw {

template <class Cells>
struct SwapMode : ModeBase {
    using State = mw::State<Cells>;

    static MW_OUTLINE void deal(Play<State>& play, std::uint64_t seed) { Dealer<SwapMode, State>(play, seed).deal(); }

    static void open(Play<State>& play) { resolve(play); }
    static void playRounds(Play<State>& play) { cascade(play, nullptr); }

    /// A match clears where it was painted or conveyed to, and only then do the gaps close.
    static MW_OUTLINE void resolve(Play<State>& play) {
        if (maySettle(play) && unwanted(play).none()) settle(play);
        cascade(play, nullptr);
    }

    static MW_INLINE void apply(Play<State>& play, Action action) {
        if (action.kind == Move::Kind::Tap) [[unlikely]] {
            playStrike(play, action.from, std::nullopt);
            return playRounds(play);
        }
        swapPieces(play, action.from, action.to);
        if (play.recorder != nullptr) recordSwap(play, action.from, action.to);
        cascade(play, &action);
    }

    static MW_OUTLINE bool findMoves(Play<State>& play) {
        play.state.moves = legalSwaps(play.plan, play.state);
        return (play.state.moves[0] | play.state.moves[1]).any() || taps(play.plan, play.state).any();
    }

    static MW_INLINE Cells taps(const Plan<Cells>& plan, const State& state) {
        return plan.uses(Mechanic::TapFires) ? state.specials - state.shielded : Cells{};
    }

    static bool shuffle(Play<State>& play) { return Shuffler<SwapMode, State>(play).shuffle(); }

    static MW_OUTLINE Cells unwanted(const Play<State>& play) {
        return Runs<Cells>(play.plan, Bonds<Cells>(matchableColors(play.plan, play.state), play.plan.stride)).all();
    }

    /// Offers each way for a tile to step into `gap` and complete a run of three.
    template <class Accept>
    static void plant(const Play<State>& play, const Cells& free, int gap, int color, Accept accept) {
        const Plan<Cells>& plan = play.plan;
        const Cells movable = swappableCells(plan, play.state);
        const Cells usable = (free | play.state.colors.of(color)) - play.state.sealed;
        if (!movable.has(gap)) return;
        for (const int step : {1, plan.stride})
            for (int first = gap - 2 * step; first <= gap; first += step) {
                if (first < 0 || first + 2 * step >= plan.geometry.size()) continue;
                const Cells run = Cells::of(first) | Cells::of(first + step) | Cells::of(first + 2 * step);
                const Cells pair = run - Cells::of(gap);
                if ((pair - usable).any()) continue;
                for (Cells movers = (plan.beside(Cells::of(gap)) & usable & movable) - run; movers.any();) {
                    if (accept((pair | Cells::of(movers.first())) & free)) return;
                    movers.remove(movers.first());
                }
            }
    }

    static void addActions(const Plan<Cells>& plan, const State& state, std::vector<Action>& actions) {
        state.moves[0].forEach([&](int cell) { actions.push_back(Action::pair(cell, cell + 1)); });
        state.moves[1].forEach([&](int cell) { actions.push_back(Action::pair(cell, cell + plan.stride)); });
        taps(plan, state).forEach([&](int cell) { actions.push_back(Action::tap(cell)); });
    }

    static MW_INLINE int countSwaps(const State& state) { return state.moves[0].count() + state.moves[1].count(); }

    static MW_INLINE int countMoves(const Plan<Cells>& plan, const State& state) {
        return countSwaps(state) + (plan.uses(Mechanic::TapFires) ? taps(plan, state).count() : 0);
    }

    static MW_INLINE Action nthMove(const Plan<Cells>& plan, const State& state, int rank) {
        if (plan.uses(Mechanic::TapFires) && rank >= countSwaps(state))
            return Action::tap(taps(plan, state).pick([&](int) { return rank - countSwaps(state); }));
        return pickSwap(plan, state, [&](int) { return rank; });
    }

    /// The swap whose rank `choose` gives, when told how many there are.
    template <class Choose>
    static MW_INLINE Action pickSwap(const Plan<Cells>& plan, const State& state, Choose choose) {
        // As one long set, both ways are counted at once, and no branch tells them apart.
        constexpr int kWords = Cells::kBits / 64;
        const auto wordAt = [&](int index) { return state.moves[index / kWords].word(index % kWords); };
        const auto found = static_cast<unsigned>(CellSet<2 * kWords>::ofWords(wordAt).pick(choose));
        const auto cell = static_cast<int>(found % Cells::kBits);
        return Action::pair(cell, cell + 1 + (plan.stride - 1) * static_cast<int>(found / Cells::kBits));
    }

    static MW_INLINE Action randomAction(const Plan<Cells>& plan, const State& state, Random& random) {
        if (plan.uses(Mechanic::TapFires)) return randomSwapOrTap(plan, state, random);
        return pickSwap(plan, state, [&](int count) { return random.below(count); });
    }

    static MW_OUTLINE Action randomSwapOrTap(const Plan<Cells>& plan, const State& state, Random& random) {
        return nthMove(plan, state, random.below(countMoves(plan, state)));
    }

    static std::optional<Refusal> judge(const Plan<Cells>& plan, const State& state, const Move& move) {
        if (move.kind == Move::Kind::Tap)
            return taps(plan, state).has(plan.geometry.indexOf(move.from)) ? std::nullopt
                                                                           : std::optional(Refusal::NoSpecial);
        if (const std::optional<Refusal> refused = judgeSwitch(plan, state, move)) return refused;
        const int low = std::min(plan.geometry.indexOf(move.from), plan.geometry.indexOf(move.to));
        const bool across = plan.geometry.laneOf(plan.geometry.indexOf(move.from)) !=
                            plan.geometry.laneOf(plan.geometry.indexOf(move.to));
        return state.moves[across ? 1 : 0].has(low) ? std::nullopt : std::optional(Refusal::NoMatch);
    }

    static std::vector<Move> movesRowByRow(const Plan<Cells>& plan, const State& state) {
        const int origin = plan.geometry.indexOf({0, 0});
        const int toRight = plan.geometry.indexOf({0, 1}) - origin;
        const int toBelow = plan.geometry.indexOf({1, 0}) - origin;
        const auto swapsBy = [&](int index, int step) {
            return index + step >= 0 && state.moves[std::abs(step) == 1 ? 0 : 1].has(std::min(index, index + step));
        };
        const Cells fired = taps(plan, state);
        std::vector<Move> moves;
        moves.reserve(countMoves(plan, state));
        for (const Cell cell : plan.level.board.pieces.cells()) {
            const int index = origin + cell.row * toBelow + cell.column * toRight;
            if (fired.has(index)) moves.push_back(Move::tap(cell));
            if (swapsBy(index, toRight)) moves.push_back(Move::pair(cell, {cell.row, cell.column + 1}));
            if (swapsBy(index, toBelow)) moves.push_back(Move::pair(cell, {cell.row + 1, cell.column}));
        }
        return moves;
    }

    static MW_OUTLINE Highlights highlights(const Plan<Cells>& plan, const State& state) {
        Highlights found;
        const Runs<Cells> runs(plan, Bonds<Cells>(matchableColors(plan, state), plan.stride));
        forEachMatch(plan, state.colors, runs.all(), [&](const Cells& group, int size) {
            const MatchForm<Cells> form(plan, runs, group, size);
            found.matches.push_back({state.colors.at(group.first()), form.shape,
                                     Recorder::listCells(plan.geometry, group), groupScore(plan.level.rules, size, 1),
                                     form.leaves});
        });
        State looked = state;
        Play<State> play{plan, looked};
        findMoves(play);
        found.moves = movesRowByRow(plan, looked);
        sortRowByRow(found);
        return found;
    }
};

}  // namespace mw
