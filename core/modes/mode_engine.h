#pragma once

#include "core/modes/engine.h"
#include "core/rules/clock.h"
#include "core/rules/setup.h"
#include "core/rules/strike.h"
#include "core/rules/turn_end.h"

namespace mw {

/// The order of a turn, which is the same in every mode. See mode_base.h for `GameMode`.
template <class GameMode>
class ModeEngine final : public Engine {
public:
    using S = typename GameMode::State;
    using Cells = typename S::Cells;

    explicit ModeEngine(const Level& level)
        : compiled_(std::make_shared<const Compiled>(level)), plan_(compiled_->plan) {}

    std::unique_ptr<Engine> clone() const override { return std::make_unique<ModeEngine>(*this); }
    const Tables& tables() const override { return plan_; }
    const Tally& tally() const override { return state_; }

    void deal(std::uint64_t seed) override {
        copyState(plan_, compiled_->painted, state_);
        seedStreams(state_, seed);
        Play<S> play{plan_, state_};
        mode_.deal(play, seed);
        if (!plan_.level.start.empty()) addStartingSpecials(play, seed);
        for (std::size_t goal = 0; goal < plan_.catalog.goals.size(); ++goal)
            goalTotals_[goal] = remainingFor(plan_.catalog, state_, goal);
    }

    void open(Turn* turn) override {
        run(turn, std::nullopt, [&](Play<S>& play) {
            mode_.open(play);
            endTurn(play, false);
        });
    }

    void play(Action action, Turn* turn) override {
        run(turn, action, [&](Play<S>& play) { playTurn(play, action); });
    }

    void extend(int moves) override {
        if (!ranOut(state_.loss) || moves <= 0) return;
        revive(moves);
        Play<S> play{plan_, state_};
        ensureMove(play);
    }

    Action randomAction(Random& random) const override {
        if (!plan_.level.script.moves.empty()) return forcedOrRandomAction(random);
        return mode_.randomAction(plan_, state_, random);
    }

    Snapshot snapshot() const override { return look(true); }

    GoalProgress progress(std::size_t goal) const override {
        return {remainingFor(plan_.catalog, state_, goal), goalTotals_[goal]};
    }

    Highlights highlights() const override { return mode_.highlights(plan_, state_); }
    int wave() const override { return mode_.wave(); }

    AnyPosition position() const override { return Position<S>{plan_, state_, mode_.combat()}; }

    std::uint64_t hash() const override {
        std::uint64_t value = hashOf(plan_, state_) + mode_.hash();
        for (std::size_t goal = 0; goal < plan_.catalog.goals.size(); ++goal)
            value = Random::mix(value + static_cast<std::uint64_t>(state_.goalCounts[goal]));
        value += static_cast<std::uint64_t>(state_.movesGained);
        if (const Clock& clock = state_.clock; plan_.uses(Mechanic::Clock))
            for (const int number : {clock.now, clock.deadline, clock.combo, clock.comboEnds})
                value = Random::mix(value + static_cast<std::uint64_t>(number));
        if (!plan_.catalog.queues.empty())
            for (const std::uint8_t used : state_.queued) value = Random::mix(value + used);
        return value;
    }

    std::size_t stateSize() const override { return bytesInUse(plan_, state_) + kModeBytes; }
    void save(std::byte* state) const override {
        std::memcpy(state, &mode_, kModeBytes);
        std::memcpy(state + kModeBytes, &state_, bytesInUse(plan_, state_));
    }
    void load(const std::byte* state) override {
        std::memcpy(static_cast<void*>(&mode_), state, kModeBytes);
        std::memcpy(static_cast<void*>(&state_), state + kModeBytes, bytesInUse(plan_, state_));
    }

    void imagine(std::uint64_t seed, bool blind) override {
        seedStreams(state_, seed);
        state_.blind = blind;
        mode_.imagine(seed);
    }

private:
    static_assert(std::is_trivially_copyable_v<GameMode>);
    static constexpr std::size_t kModeBytes = std::is_empty_v<GameMode> ? 0 : sizeof(GameMode);

    struct Compiled {
        explicit Compiled(const Level& level) : plan(level) {
            Play<S> play{plan, painted};
            setUp(play);
        }

        Plan<Cells> plan;
        S painted;
    };

    MW_OUTLINE Action forcedOrRandomAction(Random& random) const {
        const std::optional<Move> forced = forcedMove();
        return forced ? actionFor(*forced) : mode_.randomAction(plan_, state_, random);
    }

    void passTime(int until) override { passTimeTo(state_, until); }
    void addActions(std::vector<Action>& actions) const override { mode_.addActions(plan_, state_, actions); }
    std::optional<Refusal> judge(const Move& move) const override {
        if (!move.booster()) return mode_.judge(plan_, state_, move);
        if (move.kind == Move::Kind::Switch) return judgeSwitch(plan_, state_, move);
        const bool missesBoard = move.kind == Move::Kind::Hammer && plan_.level.board.pieces[move.from].isHole();
        return missesBoard ? std::optional(Refusal::OffBoard) : std::nullopt;
    }

    bool tapsAlike(int cell, int other) const override { return mode_.tapsAlike(plan_, state_, cell, other); }

    Snapshot look(bool withBoard) const {
        Snapshot seen{{state_.status, state_.loss, state_.score, state_.movesPlayed, state_.shuffles}};
        seen.movesGained = state_.movesGained;
        seen.clock = state_.clock;
        std::copy(state_.boostersUsed.begin(), state_.boostersUsed.end(), seen.boostersUsed.begin());
        if (withBoard) seen.board = boardOf(plan_, state_);
        for (std::size_t goal = 0; goal < plan_.catalog.goals.size(); ++goal) seen.goals.push_back(progress(goal));
        mode_.describe(seen);
        return seen;
    }

    template <class Body>
    MW_INLINE void run(Turn* turn, std::optional<Action> action, Body body) {
        if (turn != nullptr) [[unlikely]]
            return runRecorded(*turn, action, body);
        Play<S> play{plan_, state_};
        body(play);
    }

    template <class Body>
    MW_OUTLINE void runRecorded(Turn& turn, std::optional<Action> action, Body body) {
        const auto watch = [this](bool withBoard) { return look(withBoard); };
        Recorder recorder(plan_, watch, action ? std::optional(moveFor(*action)) : std::nullopt, turn);
        Play<S> play{plan_, state_, &recorder};
        body(play);
    }

    MW_OUTLINE void playTurn(Play<S>& play, Action action) {
        const bool isMove = action.costsMove();
        state_.clearedThisTurn = {};
        if (action.kind == Move::Kind::Timeout) [[unlikely]] {
            state_.clock.now = state_.clock.deadline;
            return finish(play, Loss::OutOfTime);
        }
        state_.movesPlayed += isMove ? 1 : 0;
        ++state_.scriptedMoves;
        if (plan_.uses(Mechanic::Timers)) windTimers(plan_.catalog, state_);
        if (Move::boosterOf(action.kind)) [[unlikely]]
            useBooster(play, action);
        else
            mode_.apply(play, action);
        if (isMove) mode_.respond(play);
        endTurn(play, isMove);
        state_.feats.cascades += static_cast<std::uint32_t>(std::max(0, play.round - 1));
    }

    MW_OUTLINE void useBooster(Play<S>& play, Action action) {
        ++state_.boostersUsed[static_cast<std::size_t>(*Move::boosterOf(action.kind))];
        if (action.kind == Move::Kind::Extra) {
            state_.movesGained += state_.loss == Loss::OutOfMoves ? action.from : 0;
            revive(action.from);
            if (play.recorder != nullptr) play.recorder->endStep(StepKind::Extra, 0);
        } else if (action.kind == Move::Kind::Hint) {
            if (play.recorder != nullptr) play.recorder->endStep(StepKind::Hint, 0);
        } else if (action.kind == Move::Kind::Shuffle) {
            // One that finds no better board is used up too, which takes a step to tell.
            if (!mode_.shuffle(play) && play.recorder != nullptr) play.recorder->endStep(StepKind::Shuffle, 0);
        } else if constexpr (requires { mode_.playRounds(play); }) {
            mode_.during(play, [&] {
                if (action.kind == Move::Kind::Switch) {
                    swapPieces(play, action.from, action.to);
                    if (play.recorder != nullptr) recordSwap(play, action.from, action.to);
                    return mode_.resolve(play);
                }
                playStrike(play, action.from,
                           action.kind == Move::Kind::Row      ? Special::Row
                           : action.kind == Move::Kind::Column ? Special::Column
                                                               : Special::None);
                mode_.playRounds(play);
            });
        }
    }

    void revive(int moves) {
        if (scoresSameGame()) state_.score -= endingScore();
        if (state_.loss == Loss::OutOfTime)
            addSecondsOfMoves(state_.clock, plan_.level.rules, moves);
        else
            state_.moveLimit += moves;
        state_.status = Status::Playing;
        state_.loss = Loss::None;
    }

    /// Ends the game if a stage has decided it. A win beats any loss.
    MW_INLINE bool goesOn(Play<S>& play) {
        if (mode_.isWon(state_) || goalsAreMetAtEnd())
            finish(play, Loss::None);
        else if (mode_.isLost() || state_.doomed)
            finish(play, state_.doomed ? Loss::Timer : Loss::HeroesDead);
        return state_.status == Status::Playing;
    }

    MW_OUTLINE bool outlastsBoard(Play<S>& play) {
        return letBoardAct(play, [&](bool (*act)(Play<S>&)) {
            mode_.during(play, [&] {
                if (act(play)) mode_.resolve(play);
            });
            return goesOn(play);
        });
    }

    MW_INLINE void endTurn(Play<S>& play, bool isMove) {
        if (!goesOn(play)) return;
        if (isMove && plan_.mechanics.hasAnyOf(kActingMechanics) && !outlastsBoard(play)) return;
        if (state_.moveLimit != 0 && state_.movesPlayed >= state_.moveLimit) return finish(play, Loss::OutOfMoves);
        // A blind game has gaps where the new tiles would be, and those may well bring a move.
        if (!state_.blind || plan_.sourced.none()) ensureMove(play);
    }

    MW_INLINE void ensureMove(Play<S>& play) {
        if (mode_.findMoves(play)) [[likely]]
            return;
        ++state_.shuffles;
        if (plan_.level.rules.shuffle && !state_.blind && mode_.hasShuffleLeft(play) && mode_.shuffle(play)) return;
        --state_.shuffles;
        finish(play, Loss::NoMove);
    }

    bool scoresSameGame() const { return plan_.level.rules.scoring == Scoring::SameGame; }
    bool isEmpty() const { return (state_.colors.tiles | state_.specials).none(); }
    std::int64_t endingScore() const { return isEmpty() ? plan_.level.rules.emptyBonus : -leftoverPenalty(state_); }

    /// The bonus for an empty board counts toward a score goal.
    MW_INLINE bool goalsAreMetAtEnd() {
        if (!scoresSameGame() || !isEmpty()) return goalsAreMet(plan_.catalog, state_);
        state_.score += endingScore();
        const bool met = goalsAreMet(plan_.catalog, state_);
        state_.score -= endingScore();
        return met;
    }

    /// A game that is won with tiles left keeps its score, since the penalty could undo the goal that won it.
    MW_OUTLINE void finish(Play<S>& play, Loss loss) {
        state_.status = loss == Loss::None ? Status::Won : Status::Lost;
        state_.loss = loss;
        if (scoresSameGame() && (loss != Loss::None || isEmpty())) state_.score += endingScore();
        if (play.recorder != nullptr) play.recorder->endStep(StepKind::End, 0);
    }

    std::shared_ptr<const Compiled> compiled_;
    const Plan<Cells>& plan_;
    std::array<std::int64_t, limits::kGoals> goalTotals_{};
    GameMode mode_;
    S state_;
};

}  // namespace mw
