// What one effect does to one fighter, and how the lasting ones run down.
#include <algorithm>
#include <utility>

#include "core/modes/battle/combat.h"

namespace mw {
namespace {

int percentOf(int whole, int percent) {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{whole} * percent / 100, limits::kCount));
}

}  // namespace

// Returns the amount of its strike. `damage` is what it deals if it wounds.
int Combat::apply(const Effect& effect, Who target, int damage, Lasting origin) {
    Unit& one = unit(target);
    switch (effect.type) {
    case EffectType::Damage: hurt(target, damage); return damage;
    case EffectType::Heal: {
        const int full = fighter(target).health;
        const int healed = std::min(percentOf(full, effect.power), full - one.health);
        one.health += healed;
        return healed;
    }
    case EffectType::GainMana: return giveMana(target, effect.power);
    case EffectType::DrainMana: {
        const int drained = std::min(one.mana, percentOf(stats(target).mana, effect.power));
        one.mana -= drained;
        return drained;
    }
    case EffectType::Dispel: return endEffects(target, true);
    case EffectType::Cleanse: return endEffects(target, false);
    case EffectType::Revive: return revive(target, effect.power);
    case EffectType::Place: return 0;
    case EffectType::DamageOverTime: origin.amount = damage; break;
    case EffectType::Shield: origin.amount = percentOfHealth(target, effect.power); break;
    case EffectType::AttackUp:
    case EffectType::AttackDown:
    case EffectType::DefenseUp:
    case EffectType::DefenseDown:
    case EffectType::Counter: origin.amount = effect.power; break;
    case EffectType::Silence:
    case EffectType::Taunt: break;
    }
    // A fighter holds one effect of each type, and a new one takes the place of the old.
    origin.turns = static_cast<std::uint8_t>(std::max(1, effect.turns));
    one.effect(effect.type) = origin;
    side(target.isHero).affected |= 1U << target.index;
    forgetDamage();
    return origin.amount;
}

int Combat::percentOfHealth(Who who, int percent) const {
    return std::max(1, percentOf(fighter(who).health, percent));
}

// Skills cost no move, so two heroes that could fill each other's bars would never stop.
int Combat::giveMana(Who target, int percent) {
    const Stats own = stats(target);
    if (own.skill == nullptr) return 0;
    const bool isSpent = target.isHero && (spent_ >> target.index & 1U) != 0;
    const int room = std::max(0, own.mana - (isSpent ? 1 : 0) - unit(target).mana);
    const int given = std::min(room, percentOf(own.mana, percent));
    unit(target).mana += given;
    return given;
}

int Combat::endEffects(Who target, bool helpful) {
    int ended = 0;
    for (int type = 0; type < kLastingTypes; ++type)
        if (helps(static_cast<EffectType>(kFirstLasting + type)) == helpful)
            ended += std::exchange(unit(target).effects[type], {}).turns > 0 ? 1 : 0;
    forgetDamage();
    return ended;
}

int Combat::revive(Who target, int percent) {
    Unit& one = unit(target);
    one.health = percentOfHealth(target, std::min(100, percent));
    side(target.isHero).living |= 1U << target.index;
    if (!target.isHero) {
        one.countdown = turnsOf(target.index);
        aimColumns();
    }
    forgetDamage();
    return one.health;
}

void Combat::runDownEffects(Recorder* recorder) {
    for (const bool heroes : {false, true})
        forEachBit(std::exchange(side(heroes).affected, 0), [&](int index) {
            const Who who{heroes, index};
            if (const Lasting poison = unit(who).effect(EffectType::DamageOverTime);
                poison.turns > 0 && !poison.fresh) {
                hurt(who, poison.amount);
                if (poison.caster != kNobody) book({!heroes, poison.caster}, poison.amount);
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
    endStep(StepKind::Effects, 0, Ripostes(), recorder);
}

}  // namespace mw
