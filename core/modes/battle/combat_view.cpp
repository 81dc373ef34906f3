#include "core/modes/battle/combat.h"

namespace mw {

BattleState Combat::describe() const {
    BattleState state{.wave = wave_};
    for (const bool heroes : {true, false})
        for (int index = 0; index < side(heroes).count; ++index) {
            const Unit& one = side(heroes).units[index];
            FighterState seen{one.health, one.mana, one.countdown, {}, one.phase};
            for (int type = 0; type < kLastingTypes; ++type)
                if (const Lasting& effect = one.effects[type]; effect.turns > 0)
                    seen.effects.push_back(
                        {static_cast<EffectType>(kFirstLasting + type), effect.amount, effect.turns});
            (heroes ? state.heroes : state.enemies).push_back(std::move(seen));
        }
    return state;
}

std::uint64_t Combat::hash() const {
    std::uint64_t value = random_.at(wave_) + spent_;
    const int types =
        mechanics_.has(Mechanic::BattleEffects) ? kLastingTypes : static_cast<int>(EffectType::Shield) - kFirstLasting;
    const auto add = [&](int high, int low) {
        value = Random::mix(value + (static_cast<std::uint64_t>(high) << 32) + static_cast<std::uint64_t>(low));
    };
    for (const bool heroes : {true, false})
        for (int index = 0; index < side(heroes).count; ++index) {
            const Unit& one = side(heroes).units[index];
            add(one.health, one.mana);
            add(one.countdown, one.phase);
            if ((side(heroes).affected >> index & 1U) == 0) continue;
            for (int type = 0; type < types; ++type) add(one.effects[type].amount, one.effects[type].turns);
        }
    return value;
}

}  // namespace mw
