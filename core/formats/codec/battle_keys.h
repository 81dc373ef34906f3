#pragma once

#include "core/formats/codec/codec.h"

namespace mw::codec {

template <>
struct Keys<Effect> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("type", &Effect::type, Plain{}, Presence::Required);
        keys("target", &Effect::target, Plain{}, Presence::Always);
        keys("power", &Effect::power, Number{0, limits::kEffectPower}, Presence::Always);
        keys("turns", &Effect::turns, Number{1, limits::kEffectTurns});
    }
};

template <>
struct Keys<Skill> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("name", &Skill::name, Plain{});
        keys("effects", &Skill::effects, List<>{limits::kSkillEffects}, Presence::Always);
    }
};

/// In an export, what the game calls a fighter. It follows from `names`, so reading passes over it.
struct FighterKey {
    Subject type = Subject::TeamHero;

    static void read(const JsonCursor& /*cursor*/, std::string& /*name*/, const Context& /*context*/) {}
    Json write(const std::string& name, const std::string& /*base*/, const Context& context) const {
        const GameName* own = findGameName(context.level, type, name);
        return own != nullptr && !own->key.empty() ? own->key : name;
    }
};

/// Heroes have these keys alone. Enemies have their own between the three parts.
template <>
struct Keys<Fighter> {
    static void identity(const auto& keys, Subject type, const Context& context) {
        keys("name", &Fighter::name, Plain{}, Presence::Always);
        if (context.isExport()) keys("key", &Fighter::name, FighterKey{type});
        keys("color", &Fighter::color, Number{1, limits::kColors}, Presence::Always);
    }
    static void stats(const auto& keys) {
        keys("health", &Fighter::health, Number{1}, Presence::Always);
        keys("attack", &Fighter::attack, Number{1}, Presence::Always);
        keys("defense", &Fighter::defense, Number{1}, Presence::Always);
    }
    static void options(const auto& keys) {
        keys("mana", &Fighter::mana, Number{1});
        keys("picture", &Fighter::picture, Plain{});
        keys("skill", &Fighter::skill, OptionalRecord{}, Presence::WhenUsed);
    }
    static void visit(const auto& keys, const Context& context) {
        identity(keys, Subject::TeamHero, context);
        stats(keys);
        options(keys);
    }
};

template <>
struct Keys<Enemy> {
    static void visit(const auto& keys, const Context& context) {
        Keys<Fighter>::identity(keys, Subject::Enemy, context);
        keys("line", &Enemy::line, Plain{}, Presence::Always);
        keys("column", &Enemy::column, Number{0, limits::kSide - 1}, Presence::Always);
        keys("width", &Enemy::width, Number{limits::kEnemyMinWidth, limits::kEnemyMaxWidth}, Presence::Always);
        Keys<Fighter>::stats(keys);
        keys("turns", &Enemy::turns, Number{1}, Presence::Always);
        Keys<Fighter>::options(keys);
    }
};

template <>
struct Keys<Wave> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("enemies", &Wave::enemies, List<>{limits::kEnemies}, Presence::Always);
    }
};

template <>
struct Keys<Battle> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("tileDamage", &Battle::tileDamage, Number{}, Presence::Always);
        keys("variance", &Battle::variance, Number{0, 100}, Presence::Always);
        keys("exponent", &Battle::exponent, Number{.most = limits::kExponent, .decimals = 2});
        keys("cascadeBonus", &Battle::cascadeBonus, Number{0, limits::kCascadeBonus});
        keys("tileMana", &Battle::tileMana, Number{});
        keys("heroes", &Battle::heroes, List<>{limits::kHeroes});
        keys("waves", &Battle::waves, List<>{limits::kWaves});
    }
};

}  // namespace mw::codec
