#pragma once

#include "app/panels/battle/game_log.h"

namespace mw {

/// The specials that a whole step fires and makes, the obstacles that it hits, and the goals that it moves.
std::vector<LogLine> boardEventsOf(const Step& step, const Standing& before, const Level& level);

}  // namespace mw
