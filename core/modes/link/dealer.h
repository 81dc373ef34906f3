#pragma once

#include "core/modes/link/search.h"

namespace mw {

/// Fills in the `?` of a painted board so that it can be cleared, or as nearly as was found. Once `stop` says
/// so it makes no further attempt, and the board is not that of the seed.
LinkVerdict dealTiles(const LinkPlan& plan, LinkState& board, std::uint64_t seed,
                      const std::function<bool()>& stop = {});

/// Rearranges the unpinned tiles so that the board can be cleared. If it finds no way, it changes nothing.
bool shuffleTiles(Play<LinkState>& play);

}  // namespace mw
