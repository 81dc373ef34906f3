#pragma once

#include "core/modes/link/search.h"

namespace mw {

/// Fills in the `?` of a painted board so that it can be cleared, or as nearly as was found.
LinkVerdict dealTiles(const LinkPlan& plan, LinkState& board, std::uint64_t seed);

/// Rearranges the unpinned tiles so that the board can be cleared. If it finds no way, it changes nothing.
bool shuffleTiles(Play<LinkState>& play);

}  // namespace mw
