#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/base/fixed_vector.h"
#include "core/modes/action.h"
#include "core/modes/game.h"
#include "core/rules/recorder.h"
#include "core/rules/state.h"

namespace mw {

/// The heroes and enemies of one game. Trivially copyable; the Battle outlives it. A null recorder records nothing.
class Combat {
public:
    using SkillUses = FixedVector<Action, limits::kHeroes * limits::kEnemies>;

    void begin(const Battle& battle, std::uint64_t seed);
    void reseed(std::uint64_t seed) { random_ = Random(seed, Stream::Combat); }

    /// One round's tiles fly up their columns.
    void launch(std::span<const ClearedTile> tiles, int round, Recorder* recorder);
    /// After a move's cascade: the enemies act, effects run down, and a dead wave makes way for the next.
    void respond(Recorder* recorder);
    void replaceDeadWave(Recorder* recorder);

    std::optional<Refusal> judgeSkill(int hero, int target) const;
    SkillUses skillUses() const;
    void useSkill(int hero, int target, Recorder* recorder);

    int wave() const { return wave_; }
    bool isWon() const { return hasWave() && enemies_.living == 0; }
    bool isLost() const { return heroes_.count > 0 && heroes_.living == 0; }
    BattleState describe() const;
    std::uint64_t hash() const;

    // For those who weigh a position.
    using Who = Strike::Who;

    struct Lasting {
        int amount = 0;
        std::uint8_t turns = 0;
        bool fresh = false;  ///< Cast by an enemy this turn, so it starts to count in the next.
    };
    static constexpr int kFirstLasting = static_cast<int>(EffectType::AttackUp);
    static constexpr int kLastingTypes = static_cast<int>(EffectType::DamageOverTime) - kFirstLasting + 1;

    struct Unit {
        int health = 0;
        int mana = 0;
        int countdown = 0;
        std::array<Lasting, kLastingTypes> effects{};

        const Lasting& effect(EffectType type) const { return effects[static_cast<int>(type) - kFirstLasting]; }
    };

    struct Side {
        std::array<Unit, std::max(limits::kHeroes, limits::kEnemies)> units{};
        int count = 0;
        unsigned living = 0;    ///< A bit for each.
        unsigned affected = 0;  ///< Those that may have a lasting effect.
    };

    const Fighter& fighter(Who who) const { return who.isHero ? battle_->heroes[who.index] : enemy(who.index); }
    const Side& side(bool heroes) const { return heroes ? heroes_ : enemies_; }

private:
    bool hasWave() const { return enemies_.count > 0; }
    const Enemy& enemy(int index) const { return battle_->waves[wave_].enemies[index]; }
    Side& side(bool heroes) { return heroes ? heroes_ : enemies_; }
    Unit& unit(Who who) { return side(who.isHero).units[who.index]; }
    const Unit& unit(Who who) const { return side(who.isHero).units[who.index]; }

    // combat.cpp
    bool enterWave(int first);
    void aimColumns();
    void forgetDamage();
    std::int64_t attackOf(Who who) const;
    std::int64_t defenseOf(Who who) const;
    std::int64_t tileDamage(int color, int target);
    int land(std::int64_t damage, int advantage);
    int blow(Who source, Who target, int percent);
    void hurt(Who who, int damage);
    void gainMana(Who who, std::int64_t mana);
    int randomLiving(const Side& among);
    void countDown(Recorder* recorder);

    // skills.cpp
    void cast(Who source, int target, Recorder* recorder);
    unsigned targetsOf(const Effect& effect, Who source, int target) const;
    unsigned neighborsOf(Who center) const;
    int mostHurt(bool heroes) const;
    void affect(const Effect& effect, Who source, Who target, Recorder* recorder);
    void useEnemySkills(Recorder* recorder);
    void runDownEffects(Recorder* recorder);

    const Battle* battle_ = nullptr;
    Random random_;
    int wave_ = 0;
    Side heroes_;
    Side enemies_;

    // These follow from the above. They are kept since they seldom change and every tile needs them.
    std::array<std::uint8_t, limits::kSide> targets_{};  ///< By column: the enemies that a tile hits, a bit each.
    std::array<std::array<std::int64_t, limits::kEnemies>, limits::kColors> damages_{};  ///< Negative until needed.
    std::array<std::array<std::int64_t, limits::kHeroes>, limits::kEnemies> enemyDamages_{};  ///< Likewise.
};

/// Calls `visit(index)` for each set bit, from the lowest.
template <class Visit>
void forEachBit(unsigned bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace mw
