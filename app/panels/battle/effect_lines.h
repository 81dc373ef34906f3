#pragma once

#include "app/panels/battle/game_log.h"

namespace mw {

/// What an element does in a step, or how the timers stand after it.
std::vector<LogLine> effectLinesOf(const Step& step, const Level& level);

}  // namespace mw
