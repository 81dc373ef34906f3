#include "core/edit/skills.h"

#include <algorithm>

#include "core/model/limits.h"

namespace mw {
namespace {

int usualPower(EffectType type) {
    return type == EffectType::Damage                                          ? 200
           : type == EffectType::DamageOverTime || type == EffectType::Counter ? 60
                                                                               : 30;
}

}  // namespace

const std::vector<Skill>& stockSkills() {
    using Type = EffectType;
    using Target = EffectTarget;
    static const std::vector<Skill> skills{
        {"Cleave", {{Type::Damage, Target::Neighbors, 180}}},
        {"Venom", {{Type::Damage, Target::Opponent, 100}, {Type::DamageOverTime, Target::Opponent, 70, 3}}},
        {"Bulwark", {{Type::DefenseUp, Target::AllAllies, 50, 4}}},
        {"Mend", {{Type::Heal, Target::AllAllies, 25}}},
        {"Storm", {{Type::Damage, Target::AllOpponents, 130}}},
        {"Sunder", {{Type::Damage, Target::Opponent, 150}, {Type::DefenseDown, Target::Opponent, 35, 4}}},
        {"Strike", {{Type::Damage, Target::Opponent, 320}}},
        {"Rally", {{Type::AttackUp, Target::AllAllies, 40, 4}}},
        {"Spores", {{Type::AttackDown, Target::AllOpponents, 25, 3}}},
        {"First aid", {{Type::Heal, Target::Ally, 50}}},
        {"Harden", {{Type::DefenseUp, Target::Self, 60, 3}}},
        {"Inferno", {{Type::Damage, Target::AllOpponents, 50}, {Type::DamageOverTime, Target::AllOpponents, 12, 2}}},
        {"Ward", {{Type::Shield, Target::AllAllies, 20, 3}}},
        {"Challenge", {{Type::Counter, Target::Self, 120, 4}, {Type::Taunt, Target::Self, 100, 4}}},
        {"Hush", {{Type::Damage, Target::Opponent, 120}, {Type::Silence, Target::Opponent, 100, 3}}},
        {"Siphon", {{Type::Damage, Target::Opponent, 120}, {Type::DrainMana, Target::Opponent, 50}}},
        {"Inspire", {{Type::GainMana, Target::AllAllies, 25}}},
        {"Unravel", {{Type::Dispel, Target::AllOpponents}, {Type::Damage, Target::AllOpponents, 80}}},
        {"Purify", {{Type::Heal, Target::AllAllies, 15}, {Type::Cleanse, Target::AllAllies}}},
        {"Rekindle", {{Type::Heal, Target::AllAllies, 10}, {Type::Revive, Target::Ally, 40}}},
    };
    return skills;
}

const Skill& stockSkill(std::string_view name) {
    return *std::find_if(stockSkills().begin(), stockSkills().end(), [&](const Skill& it) { return it.name == name; });
}

Effect withEffectType(Effect effect, EffectType type) {
    if (helps(type) != helps(effect.type)) {
        const bool all = effect.target == EffectTarget::AllOpponents || effect.target == EffectTarget::AllAllies;
        effect.target = !helps(type) ? (all ? EffectTarget::AllOpponents : EffectTarget::Opponent)
                                     : (all ? EffectTarget::AllAllies : EffectTarget::Ally);
    }
    if (usualPower(type) != usualPower(effect.type)) effect.power = usualPower(type);
    if (type == EffectType::Revive && effect.target != EffectTarget::AllAllies) effect.target = EffectTarget::Ally;
    if ((type == EffectType::Place) != (effect.type == EffectType::Place)) {
        constexpr int kUsualCount = 3;
        effect.piece = type == EffectType::Place ? "crate" : "";
        effect.count = type == EffectType::Place ? kUsualCount : Effect().count;
        effect.ownColumns = false;
    }
    effect.type = type;
    return effect;
}

StageRule withEffectType(StageRule rule, EffectType type) {
    constexpr int kUsualShareOfHealth = 3;
    const StageRule before = rule;
    rule.type = type;
    if (rule.wounds() != before.wounds()) rule.power = rule.wounds() ? kUsualShareOfHealth : usualPower(type);
    return rule;
}

Phase nextPhaseOf(const Enemy& enemy) {
    const Enemy last = inPhase(enemy, static_cast<int>(enemy.phases.size()));
    const int from = enemy.phases.empty() ? 100 : enemy.phases.back().below;
    const auto attack = std::min<std::int64_t>(std::int64_t{last.attack} * 5 / 4, limits::kCount);
    return {
        std::max(1, from / 2), last.color, static_cast<int>(attack), last.defense, last.turns, last.mana, last.skill};
}

}  // namespace mw
