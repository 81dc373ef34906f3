#include "core/model/teams.h"

#include <algorithm>
#include <cmath>

#include "core/model/pack.h"

namespace mw {

std::int64_t strengthOf(std::span<const Hero> heroes) {
    double strength = 0;
    for (const Hero& hero : heroes)
        strength += std::cbrt(static_cast<double>(hero.health) * hero.attack * hero.defense);
    return std::llround(strength);
}

std::vector<Hero> withStrength(std::vector<Hero> heroes, std::int64_t strength) {
    const double factor =
        static_cast<double>(strength) / static_cast<double>(std::max<std::int64_t>(1, strengthOf(heroes)));
    for (Hero& hero : heroes)
        for (int* stat : {&hero.health, &hero.attack, &hero.defense})
            *stat = static_cast<int>(std::clamp<double>(std::round(*stat * factor), 1, limits::kCount));
    return heroes;
}

std::span<const Team> teamsFor(const Level& level) {
    return level.pack && hasCombat(level.mode) ? std::span(level.pack->teams) : std::span<const Team>();
}

const Team* findTeam(const Level& level, std::string_view name) {
    for (const Team& team : teamsFor(level))
        if (team.name == name) return &team;
    return nullptr;
}

Level withHeroes(Level level, std::vector<Hero> heroes) {
    level.battle.heroes = std::move(heroes);
    return level;
}

}  // namespace mw
