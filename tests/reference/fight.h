#pragma once

#include "core/model/snapshot.h"
#include "tests/reference/round.h"

namespace mw::naive {

/// The heroes and enemies of a battle. In any other mode there are none.
class Fight {
public:
    Fight(State& state, std::uint64_t seed);

    // fight.cpp
    /// One round's tiles fly up their columns.
    void launch(const ClearedTiles& tiles);
    void playEnemiesTurn();
    void replaceDeadWave();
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
        const Fighter* stats = nullptr;
        bool isHero = false;
        int health = 0;
        int mana = 0;
        int countdown = 0;
        std::map<EffectType, Lasting> effects;

        bool isReady() const { return health > 0 && stats->skill && mana >= stats->mana; }
        void gainMana(std::int64_t more);
        /// The dead lose their mana, their counter and their effects.
        void hurt(std::int64_t damage);
        std::int64_t attack() const { return changed(stats->attack, EffectType::AttackUp, EffectType::AttackDown); }
        std::int64_t defense() const { return changed(stats->defense, EffectType::DefenseUp, EffectType::DefenseDown); }
        std::int64_t changed(int stat, EffectType up, EffectType down) const;
    };
    using Side = std::vector<Unit>;

    // fight.cpp
    static std::vector<int> living(const Side& side);
    const Enemy& enemy(int index) const { return battle_.waves[wave_].enemies[index]; }
    void enterWave(int first);
    std::vector<int> enemiesOver(int column) const;
    int randomHero();

    // damage.cpp
    int tileDamage(int color, const Unit& target, int sharers);
    int blow(const Unit& striker, const Unit& target, int percent);
    int land(std::int64_t amount, int strikerColor, int targetColor);

    // skills.cpp
    void useEnemySkill(int index);
    void cast(Side& allies, int caster, int target);
    static int mostHurt(const Side& side);
    bool areNeighbors(bool heroes, int a, int b) const;
    void apply(const Effect& effect, const Unit& caster, Unit& target);
    void runDownEffects(Unit& unit);

    State& state_;
    const Battle& battle_;
    Random random_;
    int wave_ = 0;
    Side heroes_;
    Side enemies_;
};

}  // namespace mw::naive
