#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/extras.h"
#include "core/model/mechanic.h"

namespace mw {

enum class EffectType : std::uint8_t {
    Damage,  ///< `power` percent of the user's blow, which is worth three tiles.
    Heal,    ///< `power` percent of the target's full health.
    AttackUp,
    AttackDown,
    DefenseUp,
    DefenseDown,     ///< These four change the stat by `power` percent for `turns` turns.
    DamageOverTime,  ///< Like Damage, at the end of each of `turns` turns.
    Shield,          ///< Takes damage in its holder's place, up to `power` percent of that one's full health.
    Counter,         ///< Its holder deals `power` percent of a hit back.
    Silence,         ///< Its holder cannot use a skill.
    Taunt,           ///< Blows and aimed skills must choose its holder.
    GainMana,
    DrainMana,  ///< These two move `power` percent of the target's bar.
    Dispel,     ///< Ends the lasting effects that help the target.
    Cleanse,    ///< Ends those that harm it.
    Revive,     ///< A fallen ally returns with `power` percent of its health.
    Place,      ///< An enemy puts `count` of `piece` on the board.
};
template <>
struct EnumNames<EffectType> {
    static constexpr std::array names{"damage",         "heal",   "attackUp", "attackDown", "defenseUp", "defenseDown",
                                      "damageOverTime", "shield", "counter",  "silence",    "taunt",     "gainMana",
                                      "drainMana",      "dispel", "cleanse",  "revive",     "place"};
};

/// Whether its target is better off for it.
constexpr bool helps(EffectType type) {
    using enum EffectType;
    return EnumSet<EffectType>{Heal, AttackUp, DefenseUp, Shield, Counter, Taunt, GainMana, Cleanse, Revive}.has(type);
}

/// Seen from whoever uses the skill: an enemy's opponents are the heroes.
enum class EffectTarget : std::uint8_t {
    Opponent,
    Neighbors,  ///< The chosen opponent and those next to it.
    AllOpponents,
    Self,
    Ally,  ///< The chosen one, or the most hurt if the skill is also aimed at an opponent.
    AllAllies,
};
template <>
struct EnumNames<EffectTarget> {
    static constexpr std::array names{"opponent", "neighbors", "allOpponents", "self", "ally", "allAllies"};
};

struct Effect {
    EffectType type = EffectType::Damage;
    EffectTarget target = EffectTarget::Opponent;
    int power = 100;
    int turns = 3;      ///< Only for the types that last.
    std::string piece;  ///< A token of any layer. These three are only for Place.
    int count = 1;
    bool ownColumns = false;  ///< Only under the enemy, and not anywhere.
    Extras extras;

    bool lasts() const { return type >= EffectType::AttackUp && type <= EffectType::Taunt; }
    bool wounds() const { return type == EffectType::Damage || type == EffectType::DamageOverTime; }
    bool hasPower() const {
        using enum EffectType;
        return !EnumSet<EffectType>{Silence, Taunt, Dispel, Cleanse, Place}.has(type);
    }

    friend bool operator==(const Effect&, const Effect&) = default;
};

struct Skill {
    /// What the number after `@` in a move names.
    enum class Aim : std::uint8_t { Nobody, Opponent, Ally };

    std::string name;
    std::vector<Effect> effects;
    Extras extras;

    Aim aim() const;

    friend bool operator==(const Skill&, const Skill&) = default;
};

/// What heroes and enemies have in common. Health, attack and defence are at least 1.
struct Fighter {
    std::string name;
    int color = 1;
    int health = 1'000;
    int attack = 100;
    int defense = 100;
    int mana = 100;  ///< What fills the bar and pays for the skill. At least 1.
    std::optional<Skill> skill;
    std::string picture;  ///< A stock face's name or a path. Empty picks a face by the name.
    Extras extras;

    friend bool operator==(const Fighter&, const Fighter&) = default;
};

using Hero = Fighter;

enum class Line : std::uint8_t { Near, Middle, Far };
template <>
struct EnumNames<Line> {
    static constexpr std::array names{"near", "middle", "far"};
};

/// What an enemy becomes once its health is down to `below` percent. There is no way back.
struct Phase {
    int below = 50;
    int color = 1;
    int attack = 100;
    int defense = 100;
    int turns = 3;
    int mana = 100;
    std::optional<Skill> skill;
    Extras extras;

    friend bool operator==(const Phase&, const Phase&) = default;
};

/// One with a skill gains mana from each tile that hits it, and uses the skill once its bar is full.
struct Enemy : Fighter {
    Line line = Line::Near;
    int column = 0;  ///< 0 to 31. Standing off the board is a design error, not a reading error.
    int width = 2;
    int turns = 3;              ///< It attacks on every `turns`-th move. At least 1.
    std::vector<Phase> phases;  ///< Numbered from 1, since it starts in phase 0 with the stats above.

    bool covers(int boardColumn) const { return boardColumn >= column && boardColumn < column + width; }

    friend bool operator==(const Enemy&, const Enemy&) = default;
};

/// The enemy with the stats and the skill of one of its phases.
Enemy inPhase(Enemy enemy, int phase);

struct Wave {
    std::vector<Enemy> enemies;  ///< Empty while it is being painted; play skips such a wave.
    Extras extras;

    friend bool operator==(const Wave&, const Wave&) = default;
};

enum class StageTime : std::uint8_t {
    Start,  ///< For the enemies, of each wave.
    Turn,   ///< Before every move.
};
template <>
struct EnumNames<StageTime> {
    static constexpr std::array names{"start", "turn"};
};

enum class Camp : std::uint8_t { Heroes, Enemies };
template <>
struct EnumNames<Camp> {
    static constexpr std::array names{"heroes", "enemies"};
};

/// An effect on a whole side, which takes the place of its target. Nobody casts it, so its damage is a share of each
/// one's full health.
struct StageRule : Effect {
    StageTime when = StageTime::Start;
    Camp side = Camp::Heroes;

    friend bool operator==(const StageRule&, const StageRule&) = default;
};

/// Heroes that some players bring.
struct Team {
    std::string name;
    std::vector<Hero> heroes;
    Extras extras;

    friend bool operator==(const Team&, const Team&) = default;
};

struct Battle {
    int tileDamage = 40;
    int variance = 0;      ///< 0 to 100 percent, either way.
    int exponent = 100;    ///< In hundredths. A file writes 135 as 1.35.
    int cascadeBonus = 0;  ///< Percent more damage for each round after a turn's first.
    int tileMana = 10;     ///< The mana that one tile gives.
    std::vector<Hero> heroes;
    std::vector<Wave> waves;
    std::vector<StageRule> stageRules;
    Extras extras;

    friend bool operator==(const Battle&, const Battle&) = default;
};

/// Where an effect stands among the enemies' skills.
struct EffectSite {
    int wave;
    int enemy;
    int phase;
    int effect;

    friend auto operator<=>(const EffectSite&, const EffectSite&) = default;
};

/// Calls `visit(effect, site)` for each effect of each enemy's skills. It may change them.
template <class AnyBattle, class Visit>
void forEachEnemyEffect(AnyBattle& battle, const Visit& visit) {
    for (int wave = 0; wave < std::ssize(battle.waves); ++wave)
        for (int index = 0; index < std::ssize(battle.waves[wave].enemies); ++index) {
            auto& enemy = battle.waves[wave].enemies[index];
            for (int phase = 0; phase <= std::ssize(enemy.phases); ++phase) {
                auto& skill = phase == 0 ? enemy.skill : enemy.phases[phase - 1].skill;
                for (int effect = 0; skill && effect < std::ssize(skill->effects); ++effect)
                    visit(skill->effects[effect], EffectSite{wave, index, phase, effect});
            }
        }
}

/// Those of the heroes, the enemies and the stage.
std::vector<const Effect*> effectsOf(const Battle& battle);

/// The added mechanics that it uses.
Mechanics mechanicsOf(const Battle& battle);

}  // namespace mw
