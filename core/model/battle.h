#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/names.h"
#include "core/model/extras.h"

namespace mw {

enum class EffectType : std::uint8_t {
    Damage,  ///< `power` percent of the user's blow, which is worth three tiles.
    Heal,    ///< `power` percent of the target's full health.
    AttackUp,
    AttackDown,
    DefenseUp,
    DefenseDown,     ///< These four change the stat by `power` percent for `turns` turns.
    DamageOverTime,  ///< Like Damage, at the end of each of `turns` turns.
};
template <>
struct EnumNames<EffectType> {
    static constexpr std::array names{"damage",    "heal",        "attackUp",      "attackDown",
                                      "defenseUp", "defenseDown", "damageOverTime"};
};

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
    int turns = 3;  ///< Only for the types that last.
    Extras extras;

    bool lasts() const { return type != EffectType::Damage && type != EffectType::Heal; }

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

/// One with a skill gains mana from each tile that hits it, and uses the skill once its bar is full.
struct Enemy : Fighter {
    Line line = Line::Near;
    int column = 0;  ///< 0 to 31. Standing off the board is a design error, not a reading error.
    int width = 2;
    int turns = 3;  ///< It attacks on every `turns`-th move. At least 1.

    bool covers(int boardColumn) const { return boardColumn >= column && boardColumn < column + width; }

    friend bool operator==(const Enemy&, const Enemy&) = default;
};

struct Wave {
    std::vector<Enemy> enemies;  ///< Empty while it is being painted; play skips such a wave.
    Extras extras;

    friend bool operator==(const Wave&, const Wave&) = default;
};

struct Battle {
    int tileDamage = 40;
    int variance = 0;      ///< 0 to 100 percent, either way.
    int exponent = 100;    ///< In hundredths. A file writes 135 as 1.35.
    int cascadeBonus = 0;  ///< Percent more damage for each round after a turn's first.
    int tileMana = 10;     ///< The mana that one tile gives.
    std::vector<Hero> heroes;
    std::vector<Wave> waves;
    Extras extras;

    friend bool operator==(const Battle&, const Battle&) = default;
};

}  // namespace mw
