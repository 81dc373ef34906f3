#include "core/edit/goals.h"

#include <algorithm>

namespace mw {
namespace {

constexpr int kStartingScore = 3'000;
constexpr int kStartingCount = 20;

/// All that the painted copies hold, where each hit gives one until they break.
int startingCountOf(const Element& element, const Board& board) {
    const auto givesAtHit = [](const Behavior& it) { return it.on == Trigger::Hit && it.deed == Deed::Collect; };
    int held = 0;
    if (element.canBreak() && std::any_of(element.behaviors.begin(), element.behaviors.end(), givesAtHit))
        for (const Token& token : board.layer(element.layer))
            if (token.element == element.name && token.isCorner()) held += token.hits;
    return held > 0 ? held : kStartingCount / 2;
}

}  // namespace

std::vector<std::string> goalTargets(const Level& level, GoalType type) {
    std::vector<std::string> targets;
    if (type == GoalType::Score) return targets;
    if (type == GoalType::Cover) {
        for (const Element* element : availableElements(level))
            if (element->layer == Layer::Floor && (element->coats || element->spreads || element->hits == 0))
                targets.push_back(element->name);
        return targets;
    }
    if (type == GoalType::Clear) targets.emplace_back(kAllTiles);
    for (int color = 1; type != GoalType::Drop && color <= level.colors; ++color)
        targets.push_back(std::to_string(color));
    for (const Element* element : availableElements(level))
        if (type == GoalType::Drop
                ? element->exits
                : element->canBreak() || element->does(type == GoalType::Clear ? Deed::Become : Deed::Collect))
            targets.push_back(element->name);
    if (type == GoalType::Collect && allows(level.mode, Mechanic::Specials))
        for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow})
            targets.emplace_back(nameOf(special));
    if (type == GoalType::Collect && swapsTiles(level.mode) && level.rules.flyers)
        targets.emplace_back(nameOf(Special::Flyer));
    if (type == GoalType::Collect && allows(level.mode, Mechanic::Specials)) {
        targets.emplace_back(kAnyLine);
        targets.insert(targets.end(), kCombinationTargets.begin(), kCombinationTargets.end());
    }
    if (type == GoalType::Collect) targets.emplace_back(kAllTiles);
    if (type == GoalType::Drop && targets.size() > 1) targets.emplace_back();
    return targets;
}

Goal withGoalType(const Level& level, Goal goal, GoalType type) {
    if (type == goal.type) return goal;
    const std::vector<std::string> targets = goalTargets(level, type);
    if (std::find(targets.begin(), targets.end(), goal.target) == targets.end())
        goal.target = !targets.empty() ? targets.front() : type == GoalType::Score ? "" : kAllTiles;
    goal.type = type;
    goal.count = type == GoalType::Score ? kStartingScore : type == GoalType::Collect ? kStartingCount : 0;
    return goal;
}

Level withGoalAdded(Level level) {
    if (level.goals.size() >= limits::kGoals) return level;
    std::vector<Goal> likely;
    for (const Element* element : usedElements(level))
        if (element->coats)
            likely.push_back({.type = GoalType::Cover, .target = element->name});
        else if (element->does(Deed::Collect))
            likely.push_back(
                {.type = GoalType::Collect, .target = element->name, .count = startingCountOf(*element, level.board)});
        else if (element->exits || element->canBreak())
            likely.push_back({.type = element->exits ? GoalType::Drop : GoalType::Clear, .target = element->name});
    for (int color = 1; color <= level.colors; ++color)
        likely.push_back({.type = GoalType::Collect,
                          .target = std::to_string(color),
                          .count = linksPairs(level.mode) ? 2 : kStartingCount});
    std::erase_if(likely, [&](const Goal& goal) {
        return std::any_of(level.goals.begin(), level.goals.end(),
                           [&](const Goal& other) { return other.target == goal.target; });
    });
    level.goals.push_back(likely.empty() ? Goal{.type = GoalType::Score, .count = kStartingScore} : likely.front());
    return level;
}

}  // namespace mw
