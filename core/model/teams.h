#pragma once

#include <span>

#include "core/model/level.h"

namespace mw {

/// The sum, over the heroes, of the geometric mean of health, attack and defence. Colours and skills do not count.
std::int64_t strengthOf(std::span<const Hero> heroes);

/// With those three stats scaled alike towards this strength. Each is rounded, so the result may miss it a little.
std::vector<Hero> withStrength(std::vector<Hero> heroes, std::int64_t strength);

/// Those of the level's pack, if it is a battle.
std::span<const Team> teamsFor(const Level& level);
/// Null if there is none.
const Team* findTeam(const Level& level, std::string_view name);

Level withHeroes(Level level, std::vector<Hero> heroes);

}  // namespace mw
