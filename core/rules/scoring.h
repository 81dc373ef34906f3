#pragma once

#include <algorithm>
#include <cstdint>

#include "core/rules/state.h"

namespace mw {

constexpr std::int64_t squared(std::int64_t value) {
    return value * value;
}

inline std::int64_t groupScore(const Rules& rules, int size, int round) {
    if (rules.scoring == Scoring::SameGame) return squared(std::max(0, size - 2));
    return (std::int64_t{rules.tileScore} * size + rules.bonusScore * squared(std::max(0, size - 3))) * round;
}

/// For the tiles that specials clear in one round, outside any group.
inline std::int64_t blastScore(const Rules& rules, int tiles, int round) {
    return rules.scoring == Scoring::SameGame ? tiles : std::int64_t{rules.tileScore} * tiles * round;
}

/// Scores stop where JSON readers stop being exact.
inline void addScore(Tally& tally, std::int64_t points) {
    constexpr std::int64_t kHighest = (std::int64_t{1} << 53) - 1;
    tally.score = std::min(tally.score + points, kHighest);
}

/// What the tiles that are left cost when a SameGame is lost.
template <class S>
MW_OUTLINE std::int64_t leftoverPenalty(const S& state) {
    std::int64_t penalty = 0;
    for (auto left = state.colors.tiles; left.any();) {
        const auto same = state.colors.of(state.colors.at(left.first()));
        penalty += squared(same.count() - 2);
        left -= same;
    }
    return penalty;
}

}  // namespace mw
