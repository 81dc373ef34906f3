#pragma once

#include <string_view>
#include <vector>

#include "core/model/battle.h"

namespace mw {

/// Skills to start from.
const std::vector<Skill>& stockSkills();

/// One of those, which must exist.
const Skill& stockSkill(std::string_view name);

/// The effect as another type. Its target and power stay where they still make sense: healing does not aim at an
/// opponent.
Effect withEffectType(Effect effect, EffectType type);
StageRule withEffectType(StageRule rule, EffectType type);

/// One to follow its last: the same but for a stronger attack, from half the health on.
Phase nextPhaseOf(const Enemy& enemy);

}  // namespace mw
