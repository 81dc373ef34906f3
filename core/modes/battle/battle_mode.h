#pragma once

#include "core/modes/battle/combat.h"
#include "core/modes/swap/swap_mode.h"
#include "core/rules/goals.h"
#include "core/rules/placing.h"

namespace mw {

/// A swap board whose cleared tiles fly at enemies.
template <class Cells>
class BattleMode : public SwapMode<Cells> {
public:
    using Board = SwapMode<Cells>;
    using State = typename Board::State;

    void deal(Play<State>& play, std::uint64_t seed) {
        combat_.begin(play.plan.level.battle, play.plan.mechanics, seed);
        Board::deal(play, seed);
    }

    void open(Play<State>& play) {
        combat_.open(play.recorder);
        during(play, [&] { Board::open(play); });
    }

    void during(Play<State>& play, const auto& act) {
        const Launcher launcher(play, combat_);
        act();
        combat_.replaceDeadWave(play.recorder);
    }

    void apply(Play<State>& play, Action action) {
        if (action.isSkill()) return combat_.useSkill(action.from, action.to, play.recorder);
        const Launcher launcher(play, combat_);
        Board::apply(play, action);
    }

    void respond(Play<State>& play) {
        Combat::Placements placements;
        combat_.respond(placements, play.recorder);
        if (!placements.empty()) place(play, placements);
    }

    bool isWon(const State& /*state*/) const { return combat_.isWon(); }
    bool isLost() const { return combat_.isLost(); }

    void addActions(const Plan<Cells>& plan, const State& state, std::vector<Action>& actions) const {
        Board::addActions(plan, state, actions);
        for (const Action use : combat_.skillUses()) actions.push_back(use);
    }

    Action randomAction(const Plan<Cells>& plan, const State& state, Random& random) const {
        if (!combat_.hasSkills()) return Board::randomAction(plan, state, random);
        const Combat::SkillUses uses = combat_.skillUses();
        const int swaps = Board::countMoves(plan, state);
        const int rank = random.below(swaps + uses.size());
        return rank < swaps ? Board::nthMove(plan, state, rank) : uses[rank - swaps];
    }

    std::optional<Refusal> judge(const Plan<Cells>& plan, const State& state, const Move& move) const {
        return move.kind == Move::Kind::Skill ? combat_.judgeSkill(move.hero, move.target)
                                              : Board::judge(plan, state, move);
    }

    const Combat* combat() const { return &combat_; }
    void describe(Snapshot& snapshot) const { snapshot.battle = combat_.describe(); }
    void imagine(std::uint64_t seed) { combat_.reseed(seed); }
    std::uint64_t hash() const { return combat_.hash(); }
    int wave() const { return combat_.wave(); }

private:
    /// Hands a turn's cleared tiles to the combat, for as long as it lives.
    class Launcher final : public ClearListener {
    public:
        Launcher(Play<State>& play, Combat& combat) : play_(play), combat_(combat) { play.listener = this; }
        Launcher(const Launcher&) = delete;
        Launcher& operator=(const Launcher&) = delete;
        ~Launcher() { play_.listener = nullptr; }

        void onClear(std::span<const ClearedTile> tiles, int round) const override {
            combat_.launch(tiles, round, play_.recorder);
        }

    private:
        Play<State>& play_;
        Combat& combat_;
    };

    /// Nothing lands on a game that is decided, so no skill takes a win back.
    MW_OUTLINE void place(Play<State>& play, const Combat::Placements& placements) {
        const Plan<Cells>& plan = play.plan;
        if (combat_.isWon() || combat_.isLost() || play.state.doomed || goalsAreMet(plan.catalog, play.state)) return;
        bool hasPlaced = false;
        for (const EffectSite site : placements) {
            const auto found = plan.catalog.placements.find(site);
            if (found == plan.catalog.placements.end()) continue;
            const Enemy& enemy = plan.level.battle.waves[site.wave].enemies[site.enemy];
            const Cells area =
                found->second.area == Reach::Whole ? plan.cells : plan.columns(enemy.column, enemy.width);
            hasPlaced = placeProducts(play, found->second, area).any() || hasPlaced;
        }
        if (!hasPlaced) return;
        if (play.recorder != nullptr) play.recorder->endStep(StepKind::Place, 0);
        during(play, [&] { Board::resolve(play); });
    }

    Combat combat_;
};

}  // namespace mw
