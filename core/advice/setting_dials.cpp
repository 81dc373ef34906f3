#include "core/advice/setting_dials.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>

#include "core/advice/copies.h"
#include "core/analysis/tune.h"
#include "core/model/footprint.h"

namespace mw {
namespace {

constexpr int kWholeShare = 100;

/// Down to a tenth, however much the limits allow.
int stepsDown(int value, int percent, int step) {
    return static_cast<int>(std::int64_t{value} * std::min(percent, 90) / kWholeShare / step);
}

int stepsUp(int value, int percent, int step, int most) {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{value} * percent / kWholeShare, most - value) / step);
}

std::string fromTo(int from, int to) {
    return " from " + std::to_string(from) + " to " + std::to_string(to);
}

const char* lowerOrRaise(int from, int to) {
    return to < from ? "Lower" : "Raise";
}

Dial limitDial(const Level& level, const TuneLimits& allowed) {
    const bool isTime = level.moves == 0 || isTimed(level);
    const int limit = isTime ? level.seconds : level.moves;
    const int step = isTime ? std::max(1, limit / 60) : 1;
    Dial dial{Dial::Kind::Limit};
    if (limit == 0) return dial;
    if (isTime) {
        dial.low = -stepsUp(limit, allowed.time, step, limits::kSeconds);
        dial.high = stepsDown(limit, allowed.time, step);
    } else if (allowed.mostMoves > 0) {
        dial.low = std::min(0, limit - allowed.mostMoves);
        dial.high = std::max(0, limit - std::max(1, allowed.leastMoves));
    }
    dial.step = static_cast<double>(step) / limit;
    dial.turn = [=](Level changed, int setting) {
        if (!isTime) return withMoveBudget(std::move(changed), limit - setting);
        changed.seconds = limit - setting * step;
        return changed;
    };
    dial.say = [=](int setting) {
        const int to = limit - setting * step;
        return isTime ? lowerOrRaise(limit, to) + (" the time" + fromTo(limit, to)) + " seconds" : sayMoves(limit, to);
    };
    return dial;
}

std::string goalTitle(const Goal& goal) {
    if (goal.type == GoalType::Score) return "the score goal";
    const bool isColor = !goal.target.empty() && std::isdigit(static_cast<unsigned char>(goal.target.front())) != 0;
    return goal.target.empty() ? "the items to drop"
                               : "the goal for " + std::string(isColor ? "colour " : "") + goal.target;
}

/// A goal that counts only what is painted cannot ask for more than that.
int mostToAskFor(const Level& level, const Goal& goal) {
    int painted = 0;
    for (const Copies& copies : copiesIn(level)) {
        if (!asksFor(goal, *copies.element, level)) continue;
        if (copies.element->spreads || copies.element->does(Deed::Collect)) return limits::kCount;
        painted += static_cast<int>(copies.corners.size());
    }
    return painted >= goal.count ? painted : limits::kCount;
}

Dial goalDial(const Level& level, std::size_t index, int percent) {
    const Goal& goal = level.goals[index];
    const int count = goal.count;
    Dial dial{Dial::Kind::GoalCount};
    if (count == 0 || goal.type == GoalType::Clear || goal.type == GoalType::Cover) return dial;
    int step = 1;
    while (count / step > 200) step *= 10;
    dial.low = -stepsDown(count, percent, step);
    dial.high = stepsUp(count, percent, step, mostToAskFor(level, goal));
    dial.step = static_cast<double>(step) / count;
    dial.turn = [=](Level changed, int setting) {
        changed.goals[index].count = count + setting * step;
        return changed;
    };
    dial.say = [=, title = goalTitle(goal)](int setting) {
        return lowerOrRaise(0, setting) + (' ' + title) + fromTo(count, count + setting * step);
    };
    return dial;
}

/// For the knobs that plain tuning has too.
Dial knobDial(const Level& level, Knob knob, const TuneLimits& allowed) {
    const bool isEnemies = knob == Knob::EnemyStrength;
    const int present = isEnemies ? kWholeShare : level.rules.difficulty;
    Dial dial{isEnemies ? Dial::Kind::Enemies : Dial::Kind::LinkDeal};
    dial.low = isEnemies ? -stepsDown(present, allowed.enemies, 1) : -present;
    dial.high = isEnemies ? allowed.enemies : kWholeShare - present;
    dial.step = isEnemies ? 0.02 : 0.005;
    dial.turn = [=](Level changed, int setting) { return withSetting(std::move(changed), knob, present + setting); };
    dial.say = [=](int setting) {
        if (!isEnemies)
            return lowerOrRaise(0, setting) + (" the deal's difficulty" + fromTo(present, present + setting));
        return "Make the enemies " + std::to_string(std::abs(setting)) + (setting < 0 ? "% weaker" : "% stronger");
    };
    return dial;
}

Dial timerDial(const Level& level, const Copies& copies, int most) {
    const Layer layer = copies.element->layer;
    int shortest = limits::kTimer;
    int longest = 0;
    for (const Cell cell : copies.corners) {
        shortest = std::min(shortest, level.board.layer(layer)[cell].timer);
        longest = std::max(longest, level.board.layer(layer)[cell].timer);
    }
    Dial dial{Dial::Kind::Timers};
    // What changes after every move is meant to.
    if (shortest <= 1) return dial;
    dial.low = -std::min(most, limits::kTimer - longest);
    dial.high = std::min(most, shortest - 2);
    dial.step = 0.5 / longest;
    dial.turn = [layer, corners = copies.corners](Level changed, int setting) {
        for (const Cell corner : corners) {
            Token token = changed.board.layer(layer)[corner];
            token.timer -= setting;
            token.timeLeft = std::min(token.timeLeft, token.timer - 1);
            lay(changed.board.layer(layer), corner, token);
        }
        return changed;
    };
    dial.say = [name = copies.element->name](int setting) {
        const int moves = std::abs(setting);
        return "Make each " + name + " timer " + std::to_string(moves) + (moves == 1 ? " move" : " moves") +
               (setting < 0 ? " longer" : " shorter");
    };
    dial.cells = [corners = copies.corners](int) { return corners; };
    return dial;
}

/// Waiting longer for a piece is harder if a goal wants it or it is a special, and otherwise easier.
Dial quotaDial(const Level& level, std::size_t index, int most) {
    const Quota& quota = level.quotas[index];
    const Element* element = findElement(level, quota.piece);
    const auto wantsIt = [&](const Goal& goal) { return asksFor(goal, *element, level); };
    const int way = element == nullptr || std::any_of(level.goals.begin(), level.goals.end(), wantsIt) ? 1 : -1;
    const int sooner = std::min(most, quota.every);
    Dial dial{Dial::Kind::Quota, way > 0 ? -sooner : -most, way > 0 ? most : sooner, 0.06};
    dial.turn = [=](Level changed, int setting) {
        changed.quotas[index].every += way * setting;
        return changed;
    };
    dial.say = [=](int setting) {
        const int to = quota.every + way * setting;
        return lowerOrRaise(quota.every, to) + (" the moves between one " + quota.piece) + " and the next" +
               fromTo(quota.every, to);
    };
    return dial;
}

/// The colours that anything but a `?` names, a bit each from bit 1.
unsigned namedColors(const Level& level) {
    unsigned named = 0;
    const auto note = [&](int color) { named |= color <= limits::kColors ? 1U << color : 0; };
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer)) note(token.color);
    forEachIn<Token>(level.board.spawners, [&](const Token& token) { note(token.color); });
    for (const RefillQueue& queue : level.script.refills)
        for (const Token& token : queue.pieces) note(token.color);
    for (const Element* element : usedElements(level)) note(element->color);
    for (int color = 1; color <= limits::kColors; ++color)
        for (const Goal& goal : level.goals) note(goal.target == std::to_string(color) ? color : 0);
    return named & ~1U;
}

Dial colorsDial(const Level& level, const TuneLimits& allowed) {
    const int colors = level.colors;
    Dial dial{.kind = Dial::Kind::Colors, .step = 0.35};
    if (allowed.mostColors == 0) return dial;
    const int highestNamed = static_cast<int>(std::bit_width(namedColors(level) >> 1));
    dial.low = std::min(0, std::max({2, allowed.leastColors, highestNamed}) - colors);
    dial.high = std::max(0, allowed.mostColors - colors);
    dial.turn = [=](Level changed, int setting) {
        changed.colors = colors + setting;
        if (!changed.colorWeights.empty()) changed.colorWeights.resize(changed.colors, changed.colorWeights.front());
        return changed;
    };
    dial.say = [=](int setting) {
        return lowerOrRaise(0, setting) + (" the colours" + fromTo(colors, colors + setting));
    };
    return dial;
}

/// A rarer colour bridges the gap between two numbers of colours.
Dial weightsDial(const Level& level, int percent) {
    constexpr int kTenths = 10;
    const std::vector<int> present = weightsOfColors(level);
    Dial dial{.kind = Dial::Kind::ColorWeights, .step = 0.03};
    if (*std::max_element(present.begin(), present.end()) > limits::kWeight / kTenths) return dial;
    dial.low = -percent / kTenths;
    dial.turn = [named = namedColors(level)](Level changed, int setting) {
        int color = changed.colors;
        while (color > 0 && (named >> color & 1U) != 0) --color;
        if (color == 0) return changed;
        changed.colorWeights = weightsOfColors(changed);
        for (int index = 0; index < changed.colors; ++index)
            changed.colorWeights[index] *= index + 1 == color ? kTenths + setting : kTenths;
        return changed;
    };
    dial.say = [](int setting) { return "Make one colour " + std::to_string(-setting * kTenths) + "% rarer"; };
    return dial;
}

}  // namespace

std::string sayMoves(int from, int to) {
    return lowerOrRaise(from, to) + (" the moves" + fromTo(from, to));
}

std::vector<Dial> settingDials(const Level& level, const TuneLimits& allowed) {
    std::vector<Dial> dials{limitDial(level, allowed)};
    for (const Knob knob : knobsFor(level))
        if (knob != Knob::Moves && knob != Knob::Seconds)
            dials.insert(knob == Knob::EnemyStrength ? dials.begin() : dials.end(), knobDial(level, knob, allowed));
    for (std::size_t goal = 0; goal < level.goals.size(); ++goal)
        dials.push_back(goalDial(level, goal, allowed.goalCounts));
    for (const Copies& copies : copiesIn(level)) dials.push_back(timerDial(level, copies, allowed.timers));
    for (std::size_t quota = 0; quota < level.quotas.size(); ++quota)
        dials.push_back(quotaDial(level, quota, allowed.quotas));
    // A battle's colours are its heroes', and a link board's are its kinds.
    if (!hasCombat(level.mode) && !linksPairs(level.mode)) {
        dials.push_back(colorsDial(level, allowed));
        dials.push_back(weightsDial(level, allowed.colorWeights));
    }
    std::erase_if(dials, [](const Dial& dial) { return dial.low == dial.high; });
    return dials;
}

}  // namespace mw
