#pragma once

#include "core/model/level.h"

namespace mw {

/// What a goal of this type may name in this level.
std::vector<std::string> goalTargets(const Level& level, GoalType type);

/// `goal` as another type, with a target and a count that suit that type.
Goal withGoalType(const Level& level, Goal goal, GoalType type);

/// Adds the likeliest goal that the level lacks: one for an element on its board, or else for a colour.
Level withGoalAdded(Level level);

}  // namespace mw
