#include "tests/reference/scores.h"

namespace mw::naive {

std::int64_t groupScore(const Rules& rules, const Cells& group, int round) {
    const bool isSameGame = rules.scoring == Scoring::SameGame;
    const std::int64_t size = std::ssize(group);
    const std::int64_t extra = std::max<std::int64_t>(0, size - (isSameGame ? 2 : 3));
    return isSameGame ? extra * extra : (rules.tileScore * size + rules.bonusScore * extra * extra) * round;
}

std::int64_t blastedTileScore(const Rules& rules, int round) {
    return rules.scoring == Scoring::SameGame ? 1 : rules.tileScore * round;
}

std::int64_t emptyBoardScore(const State& state) {
    const Rules& rules = state.level.rules;
    if (rules.scoring != Scoring::SameGame) return 0;
    return state.layout.where([&](Cell cell) { return state.isClearable(cell); }).empty() ? rules.emptyBonus : 0;
}

std::int64_t leftoverCost(const State& state) {
    if (state.level.rules.scoring != Scoring::SameGame) return 0;
    std::int64_t cost = 0;
    for (int color = 1; color <= maxColors(state.level.mode); ++color)
        if (const std::int64_t left = std::ssize(state.tilesOf(color)); left > 0) cost += (left - 2) * (left - 2);
    return cost;
}

}  // namespace mw::naive
