#pragma once

#include "core/modes/link/clearance.h"
#include "core/modes/link/link_rules.h"

namespace mw {

struct LinkVerdict {
    Deal::Proof proof = Deal::Proof::Unknown;
    std::vector<Action> line;  ///< The solution, or else the game that came nearest.
};

/// Looks for a way to empty a board, on which a blank may stand for any kind that can be dealt.
LinkVerdict searchLinks(const LinkPlan& plan, const LinkState& start, const SearchBudget& budget);

}  // namespace mw
