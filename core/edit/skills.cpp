#include "core/edit/skills.h"

#include <algorithm>

namespace mw {
namespace {

bool harms(EffectType type) {
    return type != EffectType::Heal && type != EffectType::AttackUp && type != EffectType::DefenseUp;
}

int usualPower(EffectType type) {
    return type == EffectType::Damage ? 200 : type == EffectType::DamageOverTime ? 60 : 30;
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
    };
    return skills;
}

const Skill& stockSkill(std::string_view name) {
    return *std::find_if(stockSkills().begin(), stockSkills().end(), [&](const Skill& it) { return it.name == name; });
}

Effect withEffectType(Effect effect, EffectType type) {
    if (harms(type) != harms(effect.type)) {
        const bool all = effect.target == EffectTarget::AllOpponents || effect.target == EffectTarget::AllAllies;
        effect.target = harms(type) ? (all ? EffectTarget::AllOpponents : EffectTarget::Opponent)
                                    : (all ? EffectTarget::AllAllies : EffectTarget::Ally);
    }
    if (usualPower(type) != usualPower(effect.type)) effect.power = usualPower(type);
    effect.type = type;
    return effect;
}

}  // namespace mw
