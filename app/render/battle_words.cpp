#include "app/render/battle_words.h"

#include <algorithm>

#include "app/render/tr.h"

namespace mw {

QString effectName(EffectType type) {
    return QStringList{Tr::tr("Damage"),     Tr::tr("Healing"),      Tr::tr("Attack up"),       Tr::tr("Attack down"),
                       Tr::tr("Defence up"), Tr::tr("Defence down"), Tr::tr("Damage over time")}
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
    return (type == EffectType::AttackUp     ? Tr::tr("Attack +%1%")
            : type == EffectType::AttackDown ? Tr::tr("Attack −%1%")
            : type == EffectType::DefenseUp  ? Tr::tr("Defence +%1%")
                                             : Tr::tr("Defence −%1%"))
        .arg(numberText(amount));
}

QStringList skillLines(const Skill& skill, bool ofHero) {
    QStringList lines;
    for (const Effect& effect : skill.effects) {
        const QString power = numberText(effect.power);
        QString what = effect.type == EffectType::Damage           ? Tr::tr("%1% damage").arg(power)
                       : effect.type == EffectType::Heal           ? Tr::tr("%1% healing").arg(power)
                       : effect.type == EffectType::DamageOverTime ? Tr::tr("%1% damage a turn").arg(power)
                                                                   : lastingText(effect.type, effect.power);
        if (effect.lasts())
            what = Tr::tr("%1 for %2").arg(what, counted(effect.turns, Tr::tr("%1 turn"), Tr::tr("%1 turns")));
        lines << Tr::tr("%1: %2").arg(effectTargetName(effect.target, ofHero), what);
    }
    return lines;
}

QString skillName(const Skill& skill) {
    return skill.name.empty() ? Tr::tr("Skill") : QString::fromStdString(skill.name).simplified();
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
    if (strike.type == EffectType::Heal) return strike.amount;
    const bool hurts =
        strike.type == EffectType::Damage || (strike.type == EffectType::DamageOverTime && kind == StepKind::Effects);
    return hurts ? -strike.amount : 0;
}

QString healthChangeText(qint64 change, int advantage) {
    const QString text = (change >= 0 ? QStringLiteral("+") : QStringLiteral("−")) + numberText(std::abs(change));
    return advantage == 0 ? text : text + (advantage > 0 ? QStringLiteral(" ▲") : QStringLiteral(" ▼"));
}

}  // namespace mw
