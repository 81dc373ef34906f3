#include "core/advice/draft/waves.h"

#include <algorithm>

#include "core/edit/waves.h"
#include "core/model/pack.h"

namespace mw {
namespace {

/// The weakest first.
std::vector<Enemy> bestiaryOf(const Level& level, std::span<const Level> models) {
    std::vector<Enemy> known;
    const auto add = [&](const Enemy& enemy) {
        const auto isKin = [&](const Enemy& other) { return other.name == enemy.name && other.color == enemy.color; };
        if (std::none_of(known.begin(), known.end(), isKin)) known.push_back(enemy);
    };
    for (const Level& model : models)
        for (const Wave& wave : model.battle.waves) std::for_each(wave.enemies.begin(), wave.enemies.end(), add);
    if (level.pack) std::for_each(level.pack->enemyTemplates.begin(), level.pack->enemyTemplates.end(), add);
    const auto mightOf = [](const Enemy& enemy) { return std::int64_t{enemy.health} * enemy.attack / enemy.turns; };
    std::stable_sort(known.begin(), known.end(),
                     [&](const Enemy& a, const Enemy& b) { return mightOf(a) < mightOf(b); });
    return known;
}

void addTwins(Wave& wave, Enemy enemy, int columns, Chance& chance) {
    for (int trial = 0; trial < 8; ++trial) {
        enemy.line = chance.happens(60) ? Line::Near : Line::Middle;
        enemy.column = chance.between(0, columns / 2 - enemy.width);
        Wave grown = wave;
        grown.enemies.push_back(enemy);
        if (!canStand(wave, enemy, columns) || !canStand(grown, mirrored(enemy, columns), columns)) continue;
        grown.enemies.push_back(mirrored(enemy, columns));
        wave = grown;
        return;
    }
}

}  // namespace

std::vector<Wave> drawWaves(const Level& level, std::span<const Level> models, Chance& chance) {
    const std::vector<Enemy> known = bestiaryOf(level, models);
    if (known.empty()) return {};
    const int columns = level.board.width();
    const int strongest = static_cast<int>(known.size()) - 1;
    const int present = static_cast<int>(level.battle.waves.size());
    std::vector<Wave> waves(chance.between(std::max(1, present - 1), std::min(limits::kWaves, present + 1)));
    for (int index = 0; index < std::ssize(waves); ++index) {
        Wave& wave = waves[index];
        const bool isLast = index + 1 == std::ssize(waves);
        const int ceiling = strongest * (index + 1) / static_cast<int>(waves.size());
        if (isLast || chance.happens(50)) {
            Enemy leader = known[chance.between(ceiling * 2 / 3, ceiling)];
            if ((columns - leader.width) % 2 != 0) leader.width += leader.width < limits::kEnemyMaxWidth ? 1 : -1;
            leader.column = (columns - leader.width) / 2;
            leader.line = chance.happens(60) ? Line::Far : Line::Middle;
            if (canStand(wave, leader, columns)) wave.enemies.push_back(leader);
        }
        for (int pairs = chance.happens(25) ? 2 : 1; pairs > 0; --pairs)
            addTwins(wave, known[chance.between(0, ceiling * 2 / 3)], columns, chance);
    }
    std::erase_if(waves, [](const Wave& wave) { return wave.enemies.empty(); });
    return waves;
}

}  // namespace mw
