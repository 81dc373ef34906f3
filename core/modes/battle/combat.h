#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/base/fixed_vector.h"
#include "core/modes/action.h"
#include "core/modes/game.h"
#include "core/rules/recorder.h"
#include "core/rules/state.h"
#include "core/rules/words.h"

namespace mw {

/// The heroes and enemies of one game. Trivially copyable; the Battle outlives it. A null recorder records nothing.
class Combat {
public:
    using SkillUses = FixedVector<Action, limits::kHeroes * limits::kEnemies>;
    using Placements = FixedVector<EffectSite, limits::kEnemies * limits::kSkillEffects>;

    void begin(const Battle& battle, Mechanics mechanics, std::uint64_t seed);
    /// Before the opening turn's rounds.
    void open(Recorder* recorder);
    void reseed(std::uint64_t seed) { random_ = Random(seed, Stream::Combat); }

    /// One round's tiles fly up their columns.
    void launch(std::span<const ClearedTile> tiles, int round, Recorder* recorder);
    /// After a move's cascade: the enemies act, effects run down, and a dead wave makes way for the next. What
    /// their skills put on the board is left to the caller.
    void respond(Placements& placements, Recorder* recorder);
    /// With `fresh`, what the stage puts on the new wave starts to count in the next turn.
    void replaceDeadWave(Recorder* recorder, bool fresh = false) {
        if (isWon()) enterNextWave(recorder, fresh);
    }

    std::optional<Refusal> judgeSkill(int hero, int target) const;
    bool hasSkills() const { return heroes_.skilled != 0; }
    SkillUses skillUses() const;
    void useSkill(int hero, int target, Recorder* recorder);

    int wave() const { return wave_; }
    bool isWon() const { return hasWave() && enemies_.living == 0; }
    bool isLost() const { return heroes_.count > 0 && heroes_.living == 0; }
    BattleState describe() const;
    std::uint64_t hash() const;

    // For those who weigh a position.
    using Who = Strike::Who;

    static constexpr std::int8_t kNobody = -1;

    struct Lasting {
        int amount = 0;
        std::uint8_t turns = 0;
        bool fresh = false;            ///< Cast by an enemy this turn, so it starts to count in the next.
        std::int8_t caster = kNobody;  ///< Among the holder's present opponents.
    };
    static constexpr int kFirstLasting = static_cast<int>(EffectType::AttackUp);
    static constexpr int kLastingTypes = static_cast<int>(EffectType::Taunt) - kFirstLasting + 1;

    struct Unit {
        int health = 0;
        int mana = 0;
        int countdown = 0;
        int phase = 0;
        std::array<Lasting, kLastingTypes> effects{};

        const Lasting& effect(EffectType type) const { return effects[static_cast<int>(type) - kFirstLasting]; }
        Lasting& effect(EffectType type) { return effects[static_cast<int>(type) - kFirstLasting]; }
        bool has(EffectType type) const { return effect(type).turns > 0; }
    };

    struct Side {
        std::array<Unit, std::max(limits::kHeroes, limits::kEnemies)> units{};
        int count = 0;
        unsigned living = 0;    ///< A bit for each.
        unsigned skilled = 0;   ///< Those that have a skill, in any phase.
        unsigned affected = 0;  ///< Those that may have a lasting effect.
    };

    /// A fighter's numbers in the phase that it is in.
    struct Stats {
        int color;
        int attack;
        int defense;
        int mana;
        const Skill* skill;
    };

    /// What has happened so far. No rule reads it. Damage counts as it is struck, shields and overkill included.
    struct Ledger {
        std::array<std::int64_t, limits::kColors> tiles{};     ///< Damage, by colour.
        std::array<std::int64_t, limits::kHeroes> heroes{};    ///< Damage by skills, poison and counters.
        std::array<std::int64_t, limits::kEnemies> enemies{};  ///< All damage, by the place in the wave.
        int manaSwung = 0;     ///< Percent of a bar that heroes' skills have given to heroes or taken from enemies.
        int effectsEnded = 0;  ///< By heroes' skills, in their favour.
    };

    Stats stats(Who who) const {
        const auto of = [](const auto& it) {
            return Stats{it.color, it.attack, it.defense, it.mana, it.skill ? &*it.skill : nullptr};
        };
        return unit(who).phase == 0 ? of(fighter(who)) : of(enemy(who.index).phases[unit(who).phase - 1]);
    }
    const Ledger& ledger() const { return ledger_; }
    const Fighter& fighter(Who who) const { return who.isHero ? battle_->heroes[who.index] : enemy(who.index); }
    const Side& side(bool heroes) const { return heroes ? heroes_ : enemies_; }

private:
    /// A counter that is owed to one of the other side.
    struct Riposte {
        bool byHero;
        int from;
        int to;
        int damage;
    };
    using Ripostes = FixedVector<Riposte, limits::kEnemies * limits::kColors>;

    /// A tile's worth of damage from one side to one fighter. It is packed, since bots copy many.
    struct Power {
        std::int64_t damage : 56;
        std::int64_t advantage : 8;
    };
    static constexpr Power kUnknown{-1, 0};

    /// What one round's tiles add up to.
    struct Volley {
        std::array<std::int64_t, limits::kEnemies> damage{};
        std::array<int, limits::kEnemies> hits{};
        std::array<int, limits::kColors + 1> manaTiles{};
        unsigned struck = 0;
        std::array<std::array<std::int64_t, limits::kColors>, limits::kEnemies> byColor;  ///< Only when watched.
    };

    bool hasWave() const { return enemies_.count > 0; }
    const Enemy& enemy(int index) const { return battle_->waves[wave_].enemies[index]; }
    Side& side(bool heroes) { return heroes ? heroes_ : enemies_; }
    Unit& unit(Who who) { return side(who.isHero).units[who.index]; }
    const Unit& unit(Who who) const { return side(who.isHero).units[who.index]; }

    // combat.cpp
    bool enterWave(int first);
    void enterNextWave(Recorder* recorder, bool fresh);
    void aimColumns();
    void forgetDamage();
    std::int64_t attackOf(Who who) const;
    std::int64_t defenseOf(Who who) const;
    Power tilePower(int color, int target) const;
    Power powerOf(Who source, Who target) const;
    template <bool Watched>
    void fly(std::span<const ClearedTile> tiles, int round, Volley& volley, Recorder* recorder);
    int blow(Who source, Who target, int percent);
    void hurt(Who who, int damage);
    void kill(Who who);
    unsigned choosable(bool heroes) const;
    int randomHero();
    int turnsOf(int index) const;
    /// A blow at one of the other side.
    void wound(Who source, Who target, int damage, Ripostes& owed, Recorder* recorder);
    void countDown(Recorder* recorder);

    // aftermath.cpp
    void noteHit(Who source, Who target, std::int64_t damage, Ripostes& owed) const;
    void endStep(StepKind kind, int round, const Ripostes& owed, Recorder* recorder) {
        if (recorder != nullptr || !owed.empty() || mechanics_.has(Mechanic::BossPhases))
            followUp(kind, round, owed, recorder);
    }
    void followUp(StepKind kind, int round, const Ripostes& owed, Recorder* recorder);
    void strikeBack(const Ripostes& owed, int round, Recorder* recorder);
    void enterPhases(int round, Recorder* recorder);
    void book(Who source, int damage) { (source.isHero ? ledger_.heroes : ledger_.enemies)[source.index] += damage; }

    // skills.cpp
    void cast(Who source, int target, Placements* placements, Recorder* recorder);
    unsigned targetsOf(const Effect& effect, Who source, int target) const;
    unsigned neighborsOf(Who center) const;
    int mostHurt(bool heroes) const;
    unsigned fallen(bool heroes) const { return ((1U << side(heroes).count) - 1) & ~side(heroes).living; }
    bool isReady(Who who) const;
    void affect(const Effect& effect, Who source, Who target, Ripostes& owed, Recorder* recorder);
    void useEnemySkills(Placements& placements, Recorder* recorder);
    void applyStageRules(EnumSet<StageTime> times, EnumSet<Camp> sides, bool fresh, Recorder* recorder);

    // effects.cpp
    int apply(const Effect& effect, Who target, int damage, Lasting origin);
    int giveMana(Who target, int percent);
    int endEffects(Who target, bool helpful);
    int revive(Who target, int percent);
    int percentOfHealth(Who who, int percent) const;
    void runDownEffects(Recorder* recorder);

    const Battle* battle_ = nullptr;
    Random random_;
    Mechanics mechanics_;
    int wave_ = 0;
    unsigned spent_ = 0;  ///< The heroes that have used their skills since the last move.
    Ledger ledger_;
    Side heroes_;
    Side enemies_;

    // These follow from the above. They are kept since they seldom change and every tile needs them.
    std::array<std::uint8_t, limits::kSide> targets_{};  ///< By column: the enemies that a tile hits, a bit each.
    std::array<std::array<Power, limits::kEnemies>, limits::kColors> tilePowers_{};   ///< kUnknown until needed.
    std::array<std::array<Power, limits::kHeroes>, limits::kEnemies> enemyPowers_{};  ///< Likewise.
};

MW_INLINE void Combat::hurt(Who who, int damage) {
    Unit& target = unit(who);
    if (Lasting& shield = target.effect(EffectType::Shield); shield.turns > 0) {
        const int taken = std::min(shield.amount, damage);
        damage -= taken;
        shield.amount -= taken;
        if (shield.amount == 0) shield = {};
    }
    target.health -= std::min(target.health, damage);
    if (target.health == 0) kill(who);
}

/// Calls `visit(index)` for each set bit, from the lowest.
template <class Visit>
MW_INLINE void forEachBit(unsigned bits, Visit visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace mw
