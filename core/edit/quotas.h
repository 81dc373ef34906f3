#pragma once

#include "core/model/level.h"

namespace mw {

/// What the level's spawners offer that a quota may name, and none does yet.
std::vector<std::string> piecesWithoutQuota(const Level& level);
/// For the first of those.
Level withQuotaAdded(Level level);

/// How many more items a drop goal asks for than are painted, scripted or may be spawned. 0 if no spawner could help.
int itemsLacking(const Level& level, const Goal& goal);
/// Spawners bring the goal's item wherever new pieces enter on a way to an exit, under a quota that just meets it.
Level withItemSupply(Level level, const Goal& goal);

}  // namespace mw
