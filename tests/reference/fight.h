#pragma once

#include "core/model/snapshot.h"
#include "tests/reference/round.h"

namespace mw::naive {

/// The heroes and enemies of a battle. In any other mode there are none.
class Fight {
public:
    struct Placement {
        Effect effect;
        Enemy enemy;
    };

    Fight(State& state, std::uint64_t seed);

    // fight.cpp
    /// One round's tiles fly up their columns.
    void launch(const ClearedTiles& tiles);
    void open();
    /// Returns what the enemies' skills are to put on the board.
    std::vector<Placement> playEnemiesTurn();
    /// With `waits`, what the stage puts on a new wave starts to count in the next turn.
    void replaceDeadWave(bool waits = false);
    bool isWon() const { return !enemies_.empty() && living(enemies_).empty(); }
    bool isLost() const { return !heroes_.empty() && living(heroes_).empty(); }
    BattleState describe() const;

    // skills.cpp
    /// A skill that is aimed at nobody is listed with target 0, or with `anyTarget` with each that it accepts.
    std::vector<Move> skillUses(bool anyTarget) const;
    void useSkill(const Move& move);

private:
    struct Lasting {
        int amount = 0;
        int turns = 0;
        bool waits = false;  ///< It starts to count in the next turn.
    };

    struct Unit {
        std::optional<Fighter> stats;  ///< In its phase.
        bool isHero = false;
        int health = 0;
        int mana = 0;
        int countdown = 0;
        std::map<EffectType, Lasting> effects;
        int phase = 0;
        int turns = 0;
        bool isSpent = false;  ///< A hero that has used its skill since the last move.

        bool isReady() const {
            return health > 0 && stats->skill && mana >= stats->mana && !effects.contains(EffectType::Silence);
        }
        int shareOfHealth(int percent) const;
        void gainMana(std::int64_t more);
        /// The dead lose their mana, their counter and their effects.
        void hurt(std::int64_t damage);
        std::int64_t attack() const { return changed(stats->attack, EffectType::AttackUp, EffectType::AttackDown); }
        std::int64_t defense() const { return changed(stats->defense, EffectType::DefenseUp, EffectType::DefenseDown); }
        std::int64_t changed(int stat, EffectType up, EffectType down) const;
    };
    using Side = std::vector<Unit>;

    struct Debt {
        Unit* holder;
        Unit* striker;
        std::int64_t damage;
    };

    // fight.cpp
    static std::vector<int> living(const Side& side);
    const Enemy& enemy(int index) const { return battle_.waves[wave_].enemies[index]; }
    void enterWave(int first);
    std::vector<int> enemiesOver(int column) const;
    std::vector<int> choosable(const Side& side) const;
    int randomHero();

    // aftermath.cpp
    void hurt(Unit& target, std::int64_t damage);
    void oweCounter(Unit& striker, Unit& target, std::int64_t damage);
    /// Counters land, and then enemies change their phases.
    void finishStep();
    void applyStageRule(const StageRule& rule, bool waits);

    // damage.cpp
    int tileDamage(int color, const Unit& target, int sharers);
    int blow(const Unit& striker, const Unit& target, int percent);
    int land(std::int64_t amount, int strikerColor, int targetColor);

    // skills.cpp
    void useEnemySkill(int index);
    void cast(Side& allies, int caster, int target);
    static int mostHurt(const Side& side);
    bool areNeighbors(bool heroes, int a, int b) const;
    void apply(const Effect& effect, Unit& caster, Unit& target);
    /// `damage` is what it deals if it wounds.
    void take(const Effect& effect, Unit& target, int damage, bool waits);
    void runDownEffects(Unit& unit);

    State& state_;
    const Battle& battle_;
    Random random_;
    int wave_ = 0;
    Side heroes_;
    Side enemies_;
    std::vector<Debt> debts_;
    std::vector<Placement> placements_;
};

}  // namespace mw::naive
