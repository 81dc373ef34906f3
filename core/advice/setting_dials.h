#pragma once

#include <vector>

#include "core/advice/dial.h"
#include "core/model/tune_limits.h"

namespace mw {

/// The dials of a level's settings, as far as the limits allow them, the gentlest first. Each is made for this level,
/// and may be turned on it after any of those before it.
std::vector<Dial> settingDials(const Level& level, const TuneLimits& allowed);

/// `Lower the moves from 25 to 20`
std::string sayMoves(int from, int to);

}  // namespace mw
