#include "app/render/battle_words.h"

#include <algorithm>

#include "app/render/tr.h"
#include "app/render/words.h"

namespace mw {
namespace {

QString effectText(const Effect& effect) {
    const QString power = numberText(effect.power);
    switch (effect.type) {
    case EffectType::Damage: return Tr::tr("%1% damage").arg(power);
    case EffectType::Heal: return Tr::tr("%1% healing").arg(power);
    case EffectType::DamageOverTime: return Tr::tr("%1% damage a turn").arg(power);
    case EffectType::Shield: return Tr::tr("A shield of %1% of health").arg(power);
    case EffectType::GainMana: return Tr::tr("Mana +%1%").arg(power);
    case EffectType::DrainMana: return Tr::tr("Mana −%1%").arg(power);
    case EffectType::Dispel: return Tr::tr("Ends helpful effects");
    case EffectType::Cleanse: return Tr::tr("Ends harmful effects");
    case EffectType::Revive: return Tr::tr("Revived with %1% health").arg(power);
    default: return lastingText(effect.type, effect.power);
    }
}

}  // namespace

QString effectName(EffectType type) {
    return QStringList{Tr::tr("Damage"),           Tr::tr("Healing"),    Tr::tr("Attack up"),
                       Tr::tr("Attack down"),      Tr::tr("Defence up"), Tr::tr("Defence down"),
                       Tr::tr("Damage over time"), Tr::tr("Shield"),     Tr::tr("Counter"),
                       Tr::tr("Silence"),          Tr::tr("Taunt"),      Tr::tr("Gain mana"),
                       Tr::tr("Drain mana"),       Tr::tr("Dispel"),     Tr::tr("Cleanse"),
                       Tr::tr("Revive"),           Tr::tr("Place")}
        .value(static_cast<int>(type));
}

QString effectTargetName(EffectTarget target, bool ofHero) {
    const auto one = [](bool hero) { return hero ? Tr::tr("One hero") : Tr::tr("One enemy"); };
    const auto all = [](bool heroes) { return heroes ? Tr::tr("All heroes") : Tr::tr("All enemies"); };
    return QStringList{one(!ofHero), Tr::tr("One and neighbours"), all(!ofHero), Tr::tr("Itself"), one(ofHero),
                       all(ofHero)}
        .value(static_cast<int>(target));
}

QString lastingText(EffectType type, int amount) {
    if (type == EffectType::DamageOverTime) return Tr::tr("%1 damage a turn").arg(numberText(amount));
    if (type == EffectType::Shield) return Tr::tr("Shield of %1").arg(numberText(amount));
    if (type == EffectType::Counter) return Tr::tr("Counters %1%").arg(numberText(amount));
    if (type == EffectType::Silence) return Tr::tr("Silenced");
    if (type == EffectType::Taunt) return Tr::tr("Taunts");
    return (type == EffectType::AttackUp     ? Tr::tr("Attack +%1%")
            : type == EffectType::AttackDown ? Tr::tr("Attack −%1%")
            : type == EffectType::DefenseUp  ? Tr::tr("Defence +%1%")
                                             : Tr::tr("Defence −%1%"))
        .arg(numberText(amount));
}

QStringList skillLines(const Skill& skill, bool ofHero) {
    QStringList lines;
    for (const Effect& effect : skill.effects) {
        if (effect.type == EffectType::Place) {
            lines << placementText(effect);
            continue;
        }
        QString what = effectText(effect);
        if (effect.lasts())
            what = Tr::tr("%1 for %2").arg(what, counted(effect.turns, Tr::tr("%1 turn"), Tr::tr("%1 turns")));
        lines << Tr::tr("%1: %2").arg(effectTargetName(effect.target, ofHero), what);
    }
    return lines;
}

QString skillName(const Skill& skill) {
    return skill.name.empty() ? Tr::tr("Skill") : QString::fromStdString(skill.name).simplified();
}

QString placementText(const Effect& effect) {
    const QString piece = QString::fromStdString(effect.piece);
    return (effect.ownColumns ? Tr::tr("Places %1 × %2 in its columns") : Tr::tr("Places %1 × %2"))
        .arg(numberText(effect.count), piece);
}

QString strikeText(const Strike& strike, StepKind kind) {
    const QString amount = numberText(strike.amount);
    switch (strike.type) {
    case EffectType::DamageOverTime: return kind == StepKind::Effects ? QString() : Tr::tr("%1 a turn").arg(amount);
    case EffectType::GainMana: return Tr::tr("+%1 mana").arg(amount);
    case EffectType::DrainMana: return Tr::tr("−%1 mana").arg(amount);
    case EffectType::Dispel:
        return strike.amount > 0 ? Tr::tr("%1 dispelled").arg(amount) : Tr::tr("Nothing to dispel");
    case EffectType::Cleanse:
        return strike.amount > 0 ? Tr::tr("%1 cleansed").arg(amount) : Tr::tr("Nothing to cleanse");
    case EffectType::Revive: return Tr::tr("Revived");
    default: return Effect{strike.type}.lasts() ? lastingText(strike.type, strike.amount) : QString();
    }
}

Fighter fighterIn(const Battle& battle, const BattleState& state, Strike::Who who) {
    if (who.isHero) return battle.heroes[who.index];
    return inPhase(battle.waves[state.wave].enemies[who.index], state.enemies[who.index].phase);
}

const Fighter& fighterOf(const Battle& battle, int wave, Strike::Who who) {
    return who.isHero ? battle.heroes[who.index] : battle.waves[wave].enemies[who.index];
}

QString fighterName(const Battle& battle, int wave, Strike::Who who) {
    const std::string& name = fighterOf(battle, wave, who).name;
    const int count = static_cast<int>(who.isHero ? battle.heroes.size() : battle.waves[wave].enemies.size());
    int namesakes = 0;
    int number = 0;
    for (int index = 0; index < count; ++index) {
        namesakes += fighterOf(battle, wave, {who.isHero, index}).name == name ? 1 : 0;
        if (index == who.index) number = namesakes;
    }
    const QString text = !name.empty() ? QString::fromStdString(name).simplified()
                         : who.isHero  ? Tr::tr("Hero")
                                       : Tr::tr("Enemy");
    return namesakes > 1 ? text + ' ' + QString::number(number) : text;
}

qint64 healthChange(const Strike& strike, StepKind kind) {
    if (strike.type == EffectType::Heal || strike.type == EffectType::Revive) return strike.amount;
    const bool hurts =
        strike.type == EffectType::Damage || (strike.type == EffectType::DamageOverTime && kind == StepKind::Effects);
    return hurts ? -strike.amount : 0;
}

QString healthChangeText(qint64 change, int advantage) {
    const QString text = (change >= 0 ? QStringLiteral("+") : QStringLiteral("−")) + numberText(std::abs(change));
    return advantage == 0 ? text : text + (advantage > 0 ? QStringLiteral(" ▲") : QStringLiteral(" ▼"));
}

}  // namespace mw
