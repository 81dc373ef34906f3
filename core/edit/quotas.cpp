#include "core/edit/quotas.h"

#include <algorithm>

#include "core/edit/place_fixtures.h"
#include "core/rules/streams.h"

namespace mw {
namespace {

constexpr int kMostAtOnce = 2;
constexpr int kMovesApart = 4;
constexpr int kTilesPerItem = 9;

/// Empty for a plain tile.
std::string quotaNameOf(const Token& piece) {
    return piece.special != Special::None ? std::string(nameOf(piece.special)) : piece.element;
}

auto findQuota(auto& quotas, const std::string& piece) {
    return std::find_if(quotas.begin(), quotas.end(), [&](const Quota& quota) { return quota.piece == piece; });
}

bool offersPiece(const Spawner& spawner, const std::string& name) {
    return std::any_of(spawner.choices.begin(), spawner.choices.end(),
                       [&](const SpawnChoice& choice) { return choice.piece.element == name; });
}

bool isSpawned(const Level& level, const std::string& name) {
    return std::any_of(level.board.spawners.begin(), level.board.spawners.end(),
                       [&](const Spawner& spawner) { return offersPiece(spawner, name); });
}

/// An item of the goal that can enter: one that spawners already offer, or else the first.
const Element* itemToSpawn(const Level& level, const Goal& goal) {
    const Element* found = nullptr;
    for (const Element* element : availableElements(level))
        if (element->exits && asksFor(goal, *element, level) && canEnter(element->token(), level) &&
            (found == nullptr || isSpawned(level, element->name)))
            found = element;
    return found;
}

/// Where new pieces enter, or would with refills, and fall to an exit. All such cells if only slides lead to one.
Region sourcesAboveExits(Level level) {
    level.rules.refill = level.rules.refill || level.board.spawners.empty();
    const Geometry geometry(level);
    const Streams streams(level, geometry);
    std::vector<Cell> all;
    std::vector<Cell> leading;
    for (const int head : streams.order) {
        if (streams.nodes[head].source != head) continue;
        all.push_back(geometry.cellAt(head));
        for (int cell = head; cell != kNoCell; cell = streams.nodes[cell].next())
            if (hasExit(level.board, geometry.cellAt(cell))) leading.push_back(all.back());
    }
    return toRegion(leading.empty() ? all : leading);
}

}  // namespace

std::vector<std::string> piecesWithoutQuota(const Level& level) {
    std::vector<std::string> names;
    for (const Spawner& spawner : level.board.spawners)
        for (const SpawnChoice& choice : spawner.choices)
            if (const std::string name = quotaNameOf(choice.piece);
                !name.empty() && findQuota(level.quotas, name) == level.quotas.end() &&
                std::find(names.begin(), names.end(), name) == names.end())
                names.push_back(name);
    return names;
}

Level withQuotaAdded(Level level) {
    const std::vector<std::string> names = piecesWithoutQuota(level);
    if (!names.empty() && level.quotas.size() < limits::kQuotas)
        level.quotas.push_back({.piece = names.front(), .most = kMostAtOnce});
    return level;
}

int itemsLacking(const Level& level, const Goal& goal) {
    if (goal.type != GoalType::Drop || !allows(level.mode, Mechanic::Quotas)) return 0;
    const Element* item = itemToSpawn(level, goal);
    if (item == nullptr) return 0;
    const auto isItem = [&](const Token& token) {
        const Element* element = token.isElement() && token.isCorner() ? findElement(level, token.element) : nullptr;
        return element != nullptr && asksFor(goal, *element, level);
    };
    auto supply = std::count_if(level.board.pieces.begin(), level.board.pieces.end(), isItem);
    for (const RefillQueue& queue : level.script.refills)
        supply += std::count_if(queue.pieces.begin(), queue.pieces.end(), isItem);
    if (isSpawned(level, item->name)) {
        const auto quota = findQuota(level.quotas, item->name);
        if (quota == level.quotas.end() || quota->total == 0) return 0;
        supply = std::max<std::ptrdiff_t>(supply, quota->total);
    }
    return std::max(0, goal.count - static_cast<int>(supply));
}

Level withItemSupply(Level level, const Goal& goal) {
    const Element* element = itemToSpawn(level, goal);
    if (element == nullptr) return level;
    const Token item = element->token();
    const int total = goal.count <= limits::kMoves ? goal.count : 0;
    if (const auto quota = findQuota(level.quotas, item.element); quota != level.quotas.end())
        quota->total = total;
    else if (level.quotas.size() < limits::kQuotas)
        level.quotas.push_back({item.element, 1, kMostAtOnce, kMovesApart, total});
    if (isSpawned(level, item.element)) return level;
    const Region sources = sourcesAboveExits(level);
    level = withSpawners(std::move(level), sources, {});
    for (Spawner& spawner : level.board.spawners) {
        if (!holds(sources, spawner.cell) || spawner.choices.size() >= limits::kSpawnerChoices) continue;
        if (spawner.choices.empty()) spawner.choices.push_back({Token::random(), kTilesPerItem});
        spawner.choices.push_back({item});
    }
    return level;
}

}  // namespace mw
