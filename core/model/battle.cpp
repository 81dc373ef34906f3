#include "core/model/battle.h"

namespace mw {

Skill::Aim Skill::aim() const {
    Aim found = Aim::Nobody;
    for (const Effect& effect : effects) {
        if (effect.target == EffectTarget::Opponent || effect.target == EffectTarget::Neighbors) return Aim::Opponent;
        if (effect.target == EffectTarget::Ally) found = Aim::Ally;
    }
    return found;
}

}  // namespace mw
