#include "tests/reference/goals.h"

#include "tests/reference/scores.h"

namespace mw::naive {
namespace {

/// 0 if the target is no colour.
int colorNamedBy(const Level& level, const Goal& goal) {
    for (int color = 1; color <= maxColors(level.mode); ++color)
        if (goal.target == std::to_string(color)) return color;
    return 0;
}

bool namesSomething(const Level& level, const Goal& goal) {
    if (goal.type == GoalType::Score || findElement(level, goal.target) != nullptr) return true;
    if (goal.type == GoalType::Drop) return false;
    if (goal.target == kAllTiles || colorNamedBy(level, goal) != 0) return true;
    return goal.type == GoalType::Collect && named<Special>(goal.target).value_or(Special::None) != Special::None;
}

/// The elements or the tiles that a goal names.
Cells targetsOnBoard(const State& state, const Goal& goal) {
    if (const Element* element = findElement(state.level, goal.target)) return state.copiesOf(*element);
    if (goal.target == kAllTiles) return state.layout.where([&](Cell cell) { return state.piece(cell).isTile(); });
    return state.tilesOf(colorNamedBy(state.level, goal));
}

std::int64_t leftToClear(const State& state, const Goal& goal) {
    if (goal.target != kAllTiles) return std::ssize(targetsOnBoard(state, goal));
    return std::ssize(state.layout.where([&](Cell cell) { return state.isClearable(cell); }));
}

int itemsToDrop(const Level& level, const Goal& goal) {
    int painted = 0;
    for (const Token& token : level.board.pieces) painted += token.element == goal.target ? 1 : 0;
    return goal.count > 0 ? goal.count : std::max(1, painted);
}

}  // namespace

std::int64_t remainingOf(const State& state, const Goal& goal) {
    const auto countIn = [&](const std::map<std::string, int>& counts) {
        return counts.contains(goal.target) ? counts.at(goal.target) : 0;
    };
    if (!namesSomething(state.level, goal)) return 1;
    switch (goal.type) {
    case GoalType::Score: return std::max<std::int64_t>(0, goal.count - state.score);
    case GoalType::Collect: return std::max(0, goal.count - countIn(state.collected));
    case GoalType::Clear: return leftToClear(state, goal);
    case GoalType::Drop: return std::max(0, itemsToDrop(state.level, goal) - countIn(state.dropped));
    case GoalType::Cover: break;
    }
    return 1;
}

bool goalsAreMet(const State& state) {
    for (const Goal& goal : state.level.goals)
        if (remainingOf(state, goal) > (goal.type == GoalType::Score ? emptyBoardScore(state) : 0)) return false;
    return !state.level.goals.empty();
}

Cells wantedCells(const State& state) {
    Cells wanted;
    for (const Goal& goal : state.level.goals)
        if (goal.type != GoalType::Score && namesSomething(state.level, goal) && remainingOf(state, goal) > 0)
            wanted.merge(targetsOnBoard(state, goal));
    return wanted;
}

}  // namespace mw::naive
