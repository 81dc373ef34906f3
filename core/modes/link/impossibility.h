#pragma once

#include "core/modes/link/link_rules.h"

// Quick proofs that a board cannot be cleared, however its blanks are dealt.
namespace mw {

/// Whether some area that is walled off for good holds a tile that has no partner there.
bool hasUnpairedTile(const LinkPlan& plan, const LinkState& state);

/// The tiles that no game can ever link. Empty where tiles shift, since nothing is known there.
LinkCells unreachableTiles(const LinkPlan& plan, const LinkState& state);

}  // namespace mw
