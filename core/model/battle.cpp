#include "core/model/battle.h"

namespace mw {

Skill::Aim Skill::aim() const {
    Aim found = Aim::Nobody;
    for (const Effect& effect : effects) {
        if (effect.type == EffectType::Revive || effect.type == EffectType::Place) continue;
        if (effect.target == EffectTarget::Opponent || effect.target == EffectTarget::Neighbors) return Aim::Opponent;
        if (effect.target == EffectTarget::Ally) found = Aim::Ally;
    }
    return found;
}

Enemy inPhase(Enemy enemy, int phase) {
    if (phase <= 0 || phase > std::ssize(enemy.phases)) return enemy;
    const Phase& now = enemy.phases[phase - 1];
    enemy.color = now.color;
    enemy.attack = now.attack;
    enemy.defense = now.defense;
    enemy.turns = now.turns;
    enemy.mana = now.mana;
    enemy.skill = now.skill;
    return enemy;
}

std::vector<const Effect*> effectsOf(const Battle& battle) {
    std::vector<const Effect*> effects;
    for (const Hero& hero : battle.heroes)
        if (hero.skill)
            for (const Effect& effect : hero.skill->effects) effects.push_back(&effect);
    forEachEnemyEffect(battle, [&](const Effect& effect, EffectSite) { effects.push_back(&effect); });
    for (const StageRule& rule : battle.stageRules) effects.push_back(&rule);
    return effects;
}

Mechanics mechanicsOf(const Battle& battle) {
    Mechanics found;
    for (const Effect* effect : effectsOf(battle)) {
        found.addIf(Mechanic::BattleEffects, effect->type >= EffectType::Shield && effect->type <= EffectType::Revive);
        found.addIf(Mechanic::BoardSkills, effect->type == EffectType::Place || !effect->piece.empty() ||
                                               effect->count != Effect().count || effect->ownColumns);
    }
    found.addIf(Mechanic::StageRules, !battle.stageRules.empty());
    for (const Wave& wave : battle.waves)
        for (const Enemy& enemy : wave.enemies) found.addIf(Mechanic::BossPhases, !enemy.phases.empty());
    return found;
}

}  // namespace mw
