#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/modes/game.h"

namespace mw {

struct SearchBudget {
    std::int64_t nodes = 0;      ///< The boards that a search may look at. 0 means no limit.
    std::function<bool()> stop;  ///< Asked every so often, from any of the search's threads. May be empty.
};

/// Whether a link board can be emptied without a shuffle, whatever the level's goals and limits.
struct Clearance {
    Deal::Proof proof = Deal::Proof::Unknown;
    std::vector<Move> solution;
    /// If not solved: the tiles that no game can link, or else those that the best game found leaves over.
    std::vector<Cell> leftover;
};

/// For the board that this seed deals.
Clearance findClearance(const Level& level, std::uint64_t seed, const SearchBudget& budget);

/// A board without `?` gets a short search if `searchPainted`, and otherwise its proof is unknown. Once
/// `stop` says so, the result is of no use.
Deal dealLinks(const Level& level, std::uint64_t seed, bool searchPainted, const std::function<bool()>& stop = {});

}  // namespace mw
