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
    const Element* element = findElement(level, goal.target);
    if (goal.type == GoalType::Cover) return element != nullptr && element->layer == Layer::Floor;
    if (goal.type == GoalType::Score || element != nullptr) return true;
    if (goal.type == GoalType::Drop) return goal.target.empty();
    if (goal.target == kAllTiles || colorNamedBy(level, goal) != 0) return true;
    return goal.type == GoalType::Collect && specialTargetOf(goal.target);
}

/// Several for stages in a loop, or for a drop goal without a target.
std::vector<const Element*> elementsAskedBy(const Level& level, const Goal& goal) {
    std::vector<const Element*> elements = availableElements(level);
    std::erase_if(elements, [&](const Element* element) { return !asksFor(goal, *element, level); });
    return elements;
}

/// All but a cell that is painted with a piece, or a floor that no goal wants, which will be there for ever.
bool canBeCovered(const Level& level, Cell cell) {
    const auto lasting = [&](const Token& token) {
        const Element* element = token.isElement() ? findElement(level, token.element) : nullptr;
        return element != nullptr && element->hits == 0 && !element->does(Deed::Become) ? element : nullptr;
    };
    if (const Element* piece = lasting(level.board.pieces[cell]); piece != nullptr && !piece->falls && !piece->exits)
        if (level.board.pieces[cell].isLarge() || !(piece->swappable || piece->has(Trigger::Swap))) return false;
    const Element* floor = lasting(level.board.floor[cell]);
    return floor == nullptr || std::any_of(level.goals.begin(), level.goals.end(), [&](const Goal& goal) {
               return goal.type == GoalType::Cover && namesSomething(level, goal) && asksFor(goal, *floor, level);
           });
}

/// The elements or the tiles that a goal names, or the cells that it wants covered.
Cells targetsOnBoard(const State& state, const Goal& goal) {
    if (goal.target == kAllTiles) return state.layout.where([&](Cell cell) { return state.piece(cell).isTile(); });
    Cells found = state.tilesOf(colorNamedBy(state.level, goal));
    for (const Element* element : elementsAskedBy(state.level, goal))
        if (goal.type != GoalType::Cover || element->layer == Layer::Floor) found.merge(state.copiesOf(*element));
    if (goal.type != GoalType::Cover) return found;
    return state.layout.where([&](Cell cell) { return !found.contains(cell) && canBeCovered(state.level, cell); });
}

std::int64_t leftToClear(const State& state, const Goal& goal) {
    if (goal.target == kAllTiles)
        return std::ssize(state.layout.where([&](Cell cell) { return state.isClearable(cell); }));
    std::int64_t left = std::ssize(state.tilesOf(colorNamedBy(state.level, goal)));
    for (const Element* element : elementsAskedBy(state.level, goal))
        for (const Cell cell : state.copiesOf(*element)) left += state.leads(cell, element->layer) ? 1 : 0;
    return left;
}

int itemsToDrop(const Level& level, const Goal& goal) {
    int painted = 0;
    for (const Token& token : level.board.pieces)
        if (token.isElement() && token.isCorner() && asksFor(goal, *findElement(level, token.element), level))
            ++painted;
    return goal.count > 0 ? goal.count : std::max(1, painted);
}

}  // namespace

std::int64_t remainingOf(const State& state, const Goal& goal) {
    const auto countIn = [&](const std::map<std::string, int>& counts) {
        int sum = 0;
        for (const auto& [name, count] : counts)
            if (const Element* element = findElement(state.level, name);
                element != nullptr ? asksFor(goal, *element, state.level) : name == goal.target)
                sum += count;
        return sum;
    };
    if (!namesSomething(state.level, goal)) return 1;
    switch (goal.type) {
    case GoalType::Score: return std::max<std::int64_t>(0, goal.count - state.score);
    case GoalType::Collect: return std::max(0, goal.count - countIn(state.collected));
    case GoalType::Clear: return leftToClear(state, goal);
    case GoalType::Drop: return std::max(0, itemsToDrop(state.level, goal) - countIn(state.dropped));
    case GoalType::Cover: break;
    }
    return std::ssize(targetsOnBoard(state, goal));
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
