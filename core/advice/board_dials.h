#pragma once

#include "core/advice/copies.h"
#include "core/advice/dial.h"

namespace mw {

// Each of these changes whole sets of mirror images, from one zone of the board on. `within`, if it is not empty, holds
// them to the copies on those cells and their images.

/// Takes hits off the copies, or adds some, at most `passes` each.
Dial hitsDial(const Level& level, const Copies& copies, Zone zone, int mostHits, int passes, const Region& within = {});
/// Removes copies, but never the last, or adds some beside them.
Dial copiesDial(const Level& level, const Copies& copies, Zone zone, const Region& within = {});
/// Puts ever stronger specials near the middle of the board.
Dial specialsDial(const Level& level);

}  // namespace mw
