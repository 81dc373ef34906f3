#pragma once

#include "core/formats/codec/described.h"

namespace mw::codec {

template <>
struct Keys<Effect> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"type", "", Presence::Required}, &Effect::type, Plain{});
        keys({"target", "", Presence::Always}, &Effect::target, Plain{});
        keys({"power", "In percent.", Presence::Always}, &Effect::power, Number{0, limits::kEffectPower});
        keys({"turns", "How long it lasts, for the types that do."}, &Effect::turns, Number{1, limits::kEffectTurns});
        keys({"piece", "The token that it places.", {}, Mechanic::BoardSkills}, &Effect::piece,
             FieldText{{}, Content::Product});
        keys({"count", "How many it places.", {}, Mechanic::BoardSkills}, &Effect::count, Number{1, limits::kCells});
        keys({"ownColumns", "It places them only under the enemy.", {}, Mechanic::BoardSkills}, &Effect::ownColumns,
             Plain{});
    }
};

template <>
struct Keys<StageRule> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"when", "", Presence::Always}, &StageRule::when, Plain{});
        keys({"side", "", Presence::Always}, &StageRule::side, Plain{});
        keys({"type", "", Presence::Required}, &StageRule::type, Plain{});
        keys({"power", "In percent. Damage is a share of full health.", Presence::Always}, &StageRule::power,
             Number{0, limits::kEffectPower});
        keys({"turns", "How long it lasts, for the types that do."}, &StageRule::turns,
             Number{1, limits::kEffectTurns});
    }
};

template <>
struct Keys<Skill> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"name"}, &Skill::name, Plain{});
        keys({"effects", "", Presence::Always}, &Skill::effects, List<>{limits::kSkillEffects});
    }
};

/// In an export, what the game calls a fighter. It follows from `names`, so reading passes over it.
struct FighterKey : Plain {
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
        keys({"name", "", Presence::Always}, &Fighter::name, Plain{});
        if (context.isExport()) keys({"key"}, &Fighter::name, FighterKey{{}, type});
        keys({"color", "", Presence::Always}, &Fighter::color, Number{1, limits::kColors});
    }
    static void stats(const auto& keys) {
        keys({"health", "", Presence::Always}, &Fighter::health, Number{1});
        keys({"attack", "", Presence::Always}, &Fighter::attack, Number{1});
        keys({"defense", "", Presence::Always}, &Fighter::defense, Number{1});
    }
    static void options(const auto& keys) {
        keys({"mana", "What fills the bar and pays for the skill."}, &Fighter::mana, Number{1});
        keys({"picture", "A stock picture's name, or a path from this file's folder."}, &Fighter::picture, Plain{});
        keys({"skill", "", Presence::WhenUsed}, &Fighter::skill, OptionalRecord{});
    }
    static void visit(const auto& keys, const Context& context) {
        identity(keys, Subject::TeamHero, context);
        stats(keys);
        options(keys);
    }
};

template <>
struct Keys<Team> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"name", "", Presence::Required}, &Team::name, Plain{});
        keys({"heroes", "", Presence::Always}, &Team::heroes, List<>{limits::kHeroes});
    }
};

/// Its stats are required, since a reader could take a missing one for that of the phase before.
template <>
struct Keys<Phase> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"below", "It begins once health is down to so many percent.", Presence::Required}, &Phase::below,
             Number{1, 99});
        keys({"color", "", Presence::Required}, &Phase::color, Number{1, limits::kColors});
        keys({"attack", "", Presence::Required}, &Phase::attack, Number{1});
        keys({"defense", "", Presence::Required}, &Phase::defense, Number{1});
        keys({"turns", "It attacks on every turns-th move.", Presence::Required}, &Phase::turns, Number{1});
        keys({"mana", "What fills the bar and pays for the skill."}, &Phase::mana, Number{1});
        keys({"skill", "", Presence::WhenUsed}, &Phase::skill, OptionalRecord{});
    }
};

template <>
struct Keys<Enemy> {
    static void visit(const auto& keys, const Context& context) {
        Keys<Fighter>::identity(keys, Subject::Enemy, context);
        keys({"line", "", Presence::Always}, &Enemy::line, Plain{});
        keys({"column", "Its leftmost.", Presence::Always}, &Enemy::column, Number{0, limits::kSide - 1});
        keys({"width", "", Presence::Always}, &Enemy::width, Number{limits::kEnemyMinWidth, limits::kEnemyMaxWidth});
        Keys<Fighter>::stats(keys);
        keys({"turns", "It attacks on every turns-th move.", Presence::Always}, &Enemy::turns, Number{1});
        Keys<Fighter>::options(keys);
        keys({"phases", "What it becomes as its health falls.", {}, Mechanic::BossPhases}, &Enemy::phases,
             List<>{limits::kPhases});
    }
};

template <>
struct Keys<Wave> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"enemies", "", Presence::Always}, &Wave::enemies, List<>{limits::kEnemies});
    }
};

template <>
struct Keys<Battle> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"tileDamage", "What a tile deals when attack equals defence.", Presence::Always}, &Battle::tileDamage,
             Number{});
        keys({"variance", "The spread of damage, in percent either way.", Presence::Always}, &Battle::variance,
             Number{0, 100});
        keys({"exponent", "On attack over defence, with at most two decimals."}, &Battle::exponent,
             Number{.most = limits::kExponent, .decimals = 2});
        keys({"cascadeBonus", "Percent more damage for each round after the first."}, &Battle::cascadeBonus,
             Number{0, limits::kCascadeBonus});
        keys({"tileMana", "The mana that one tile gives."}, &Battle::tileMana, Number{});
        keys({"heroes"}, &Battle::heroes, List<>{limits::kHeroes});
        keys({"waves"}, &Battle::waves, List<>{limits::kWaves});
        keys({"stageRules", "Effects on a whole side.", {}, Mechanic::StageRules}, &Battle::stageRules,
             List<>{limits::kStageRules});
    }
};

}  // namespace mw::codec
