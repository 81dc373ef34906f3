#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/modes/battle/combat.h"
#include "core/modes/battle/damage.h"

namespace mw {
namespace {

bool isHostile(EffectTarget target) {
    return target == EffectTarget::Opponent || target == EffectTarget::Neighbors ||
           target == EffectTarget::AllOpponents;
}

}  // namespace

std::optional<Refusal> Combat::judgeSkill(int hero, int target) const {
    if (hero < 0 || hero >= heroes_.count || heroes_.units[hero].health == 0 || !battle_->heroes[hero].skill)
        return Refusal::NoSkill;
    if (heroes_.units[hero].mana < battle_->heroes[hero].mana) return Refusal::NoMana;
    if (target < 0 || target >= static_cast<int>(heroes_.units.size())) return Refusal::BadTarget;
    const Skill::Aim aim = battle_->heroes[hero].skill->aim();
    if (aim != Skill::Aim::Nobody && side(aim == Skill::Aim::Ally).units[target].health == 0) return Refusal::BadTarget;
    return std::nullopt;
}

Combat::SkillUses Combat::skillUses() const {
    SkillUses uses;
    forEachBit(heroes_.living, [&](int index) {
        const Hero& hero = battle_->heroes[index];
        if (!hero.skill || heroes_.units[index].mana < hero.mana) return;
        const Skill::Aim aim = hero.skill->aim();
        forEachBit(aim == Skill::Aim::Nobody ? 1 : side(aim == Skill::Aim::Ally).living,
                   [&](int target) { uses.push(Action::skill(index, target)); });
    });
    return uses;
}

void Combat::useSkill(int hero, int target, Recorder* recorder) {
    cast({true, hero}, target, recorder);
    replaceDeadWave(recorder);
}

void Combat::useEnemySkills(Recorder* recorder) {
    forEachBit(enemies_.living, [&](int index) {
        const Enemy& caster = enemy(index);
        if (!caster.skill || enemies_.units[index].mana < caster.mana || heroes_.living == 0) return;
        cast({false, index}, caster.skill->aim() == Skill::Aim::Opponent ? randomLiving(heroes_) : mostHurt(false),
             recorder);
    });
}

void Combat::cast(Who source, int target, Recorder* recorder) {
    unit(source).mana = 0;
    for (const Effect& effect : fighter(source).skill->effects) {
        const bool onHeroes = source.isHero != isHostile(effect.target);
        forEachBit(targetsOf(effect, source, target) & side(onHeroes).living, [&](int index) {
            affect(effect, source, {onHeroes, index}, recorder);
        });
    }
    if (recorder != nullptr) recorder->endStep(StepKind::Skill, 0);
}

unsigned Combat::targetsOf(const Effect& effect, Who source, int target) const {
    switch (effect.target) {
    case EffectTarget::Opponent: return 1U << target;
    case EffectTarget::Neighbors: return neighborsOf({!source.isHero, target});
    case EffectTarget::Self: return 1U << source.index;
    case EffectTarget::Ally:
        return 1U << (fighter(source).skill->aim() == Skill::Aim::Ally ? target : mostHurt(source.isHero));
    default: return ~0U;
    }
}

// Heroes stand in a row. Enemies are neighbours if their lines are the same or adjacent, and their columns touch.
unsigned Combat::neighborsOf(Who center) const {
    if (center.isHero) return (7U << center.index) >> 1;
    const Enemy& middle = enemy(center.index);
    unsigned found = 0;
    forEachBit(enemies_.living, [&](int index) {
        const Enemy& other = enemy(index);
        if (std::abs(static_cast<int>(other.line) - static_cast<int>(middle.line)) <= 1 &&
            other.column <= middle.column + middle.width && middle.column <= other.column + other.width)
            found |= 1U << index;
    });
    return found;
}

int Combat::mostHurt(bool heroes) const {
    int worst = side(heroes).living == 0 ? 0 : std::countr_zero(side(heroes).living);
    forEachBit(side(heroes).living, [&](int index) {
        if (std::int64_t{unit({heroes, index}).health} * fighter({heroes, worst}).health <
            std::int64_t{unit({heroes, worst}).health} * fighter({heroes, index}).health)
            worst = index;
    });
    return worst;
}

void Combat::affect(const Effect& effect, Who source, Who target, Recorder* recorder) {
    const bool wounds = effect.type == EffectType::Damage || effect.type == EffectType::DamageOverTime;
    int amount = wounds ? blow(source, target, effect.power) : effect.power;
    if (effect.type == EffectType::Damage) {
        hurt(target, amount);
    } else if (effect.type == EffectType::Heal) {
        const std::int64_t full = fighter(target).health;
        amount = static_cast<int>(std::min(full * effect.power / 100, full - unit(target).health));
        unit(target).health += amount;
    } else {
        // A fighter holds one effect of each type, and a new one takes the place of the old.
        unit(target).effects[static_cast<int>(effect.type) - kFirstLasting] = {
            amount, static_cast<std::uint8_t>(std::max(1, effect.turns)), !source.isHero};
        side(target.isHero).affected |= 1U << target.index;
        forgetDamage();
    }
    if (recorder != nullptr)
        recorder->step().strikes.push_back(
            {.source = source,
             .target = target,
             .type = effect.type,
             .amount = amount,
             .advantage = wounds ? advantageOf(fighter(source).color, fighter(target).color) : 0});
}

void Combat::runDownEffects(Recorder* recorder) {
    for (const bool heroes : {false, true})
        forEachBit(std::exchange(side(heroes).affected, 0), [&](int index) {
            const Who who{heroes, index};
            if (const Lasting poison = unit(who).effect(EffectType::DamageOverTime);
                poison.turns > 0 && !poison.fresh) {
                hurt(who, poison.amount);
                if (recorder != nullptr)
                    recorder->step().strikes.push_back(
                        {.target = who, .type = EffectType::DamageOverTime, .amount = poison.amount});
            }
            for (Lasting& effect : unit(who).effects) {
                if (effect.turns == 0) continue;
                if (!std::exchange(effect.fresh, false) && --effect.turns == 0) {
                    effect = {};
                    forgetDamage();
                } else {
                    side(heroes).affected |= 1U << index;
                }
            }
        });
    if (recorder != nullptr) recorder->endStep(StepKind::Effects, 0);
}

}  // namespace mw
