#include "core/formats/profile/item_supply.h"

#include <algorithm>

#include "core/formats/profile/tree_edits.h"

namespace mw::gamefile {
namespace {

constexpr int kWholePercent = 100;

/// Of each lane, the last cell in this direction that is not passed over.
template <class IsPassed>
std::vector<Cell> laneEnds(const Grid<Token>& pieces, Direction way, const IsPassed& isPassed) {
    std::vector<Cell> ends;
    for (const Cell cell : pieces.cells()) {
        Cell next = neighbor(cell, way);
        while (pieces.contains(next) && isPassed(pieces[next])) next = neighbor(next, way);
        if (!isPassed(pieces[cell]) && !pieces.contains(next)) ends.push_back(cell);
    }
    return ends;
}

bool isHoleToken(const Token& token) {
    return token.isHole();
}

/// One for each item that the goals ask more of than is painted.
std::vector<Quota> itemQuotas(const Level& level) {
    std::vector<Quota> quotas;
    for (const Element* item : availableElements(level)) {
        int total = 0;
        for (const Goal& goal : level.goals)
            if (goal.type == GoalType::Drop && goal.target == item->name)
                total = std::min(total + std::min(goal.count, limits::kMoves), limits::kMoves);
        const auto isItem = [&](const Token& token) { return token.element == item->name; };
        if (item->exits && canEnter(item->token(), level) &&
            total > std::count_if(level.board.pieces.begin(), level.board.pieces.end(), isItem))
            quotas.push_back({.piece = item->name, .total = total});
    }
    return quotas;
}

std::vector<SpawnChoice> itemChoices(const Level& level, int percent) {
    const int kinds = static_cast<int>(level.quotas.size());
    std::vector<SpawnChoice> choices{{Token::random(), std::max(1, (kWholePercent - percent) * kinds)}};
    for (const Quota& quota : level.quotas)
        if (const Element* item = findElement(level, quota.piece)) choices.push_back({item->token(), percent});
    return choices;
}

void addItemExits(const ItemSpec& items, Level& level) {
    const auto isPassed = [&](const Token& token) {
        return token.isHole() || std::count(items.exitsAbove.begin(), items.exitsAbove.end(), token.element) > 0;
    };
    const auto drops = [](const Goal& goal) { return goal.type == GoalType::Drop; };
    if (!level.board.exits.empty() || std::none_of(level.goals.begin(), level.goals.end(), drops)) return;
    const std::vector<Cell> ends = laneEnds(level.board.pieces, level.rules.gravity, isPassed);
    if (ends == laneEnds(level.board.pieces, level.rules.gravity, isHoleToken)) return;
    for (const Cell cell : ends) level.board.exits.push_back({cell});
}

}  // namespace

void addItemSupply(FileNode& node, const Profile& profile, Level& level) {
    const ItemSpec& items = profile.items;
    addItemExits(items, level);
    const std::int64_t stated = items.chance ? wholeNumber(valueAt(node, *items.chance)).value_or(0) : 0;
    const int percent =
        std::min(static_cast<int>(std::clamp<std::int64_t>(stated, 0, kWholePercent)) + items.percent, kWholePercent);
    if (percent == 0 || !level.board.spawners.empty() || !allows(level.mode, Mechanic::Quotas)) return;
    level.quotas = itemQuotas(level);
    if (level.quotas.empty()) return;
    for (const Cell cell : laneEnds(level.board.pieces, opposite(level.rules.gravity), isHoleToken))
        level.board.spawners.push_back({cell, itemChoices(level, percent)});
}

Level withSupplyOf(Level level, const Level& readBack, const Profile& profile) {
    const std::vector<Spawner>& own = level.board.spawners;
    if ((!profile.items.chance && profile.items.percent == 0) || own.empty() || own.front().choices.empty())
        return level;
    const std::vector<Spawner>& now = readBack.board.spawners;
    const std::vector<SpawnChoice>& model = (now.empty() ? own : now).front().choices;
    const std::vector<SpawnChoice> usual = itemChoices(level, model.empty() ? 0 : model.back().weight);
    const auto isUsual = [&](const Spawner& spawner) { return spawner.choices == usual; };
    const auto isTotal = [](const Quota& quota) { return quota == Quota{.piece = quota.piece, .total = quota.total}; };
    if (std::all_of(own.begin(), own.end(), isUsual) &&
        std::all_of(level.quotas.begin(), level.quotas.end(), isTotal)) {
        level.board.spawners = now;
        level.quotas = readBack.quotas;
    }
    return level;
}

}  // namespace mw::gamefile
