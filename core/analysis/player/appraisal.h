#pragma once

#include <optional>

#include "core/analysis/evaluation.h"
#include "core/analysis/player/worth_map.h"

namespace mw {

/// What a position is worth, in parts that count for less as the moves run out.
struct Appraisal {
    /// With more moves left than this, a player does not count them.
    static constexpr int kHorizon = 5;
    static constexpr Worth kDecisive = Worth{1} << 56;

    Worth done = 0;   ///< Toward the goals.
    Worth ready = 0;  ///< For the next move.
    Worth kept = 0;   ///< In specials, for any later one.
};

class Appraiser {
public:
    Appraiser(const Engine& game, const Weights& weights);

    /// Draws the map on which all positions are appraised until the next call.
    void survey(const Engine& game) { map_.survey(game); }
    /// Without `foresight` it sees no combinations, and nothing that the next move could do.
    Appraisal operator()(const Engine& game, bool foresight) const;
    /// What the tiles that the last move brings down, and that a player cannot see yet, may be worth.
    Worth luckOf(const Engine& game) const;
    Worth total(const Appraisal& appraisal, int movesLeft) const;

private:
    Worth battleWorth(const Engine& game) const;

    WorthMap map_;
    /// Link, and blast without refills, have their own measures of a good board.
    std::optional<Evaluator> endgame_;
    std::array<Worth, Appraisal::kHorizon + 1> patience_{};
};

}  // namespace mw
