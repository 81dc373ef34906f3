#include "core/edit/waves.h"

#include <algorithm>

#include "core/edit/presets.h"

namespace mw {
namespace {

template <class T>
bool hasIndex(const std::vector<T>& values, int index) {
    return index >= 0 && index < static_cast<int>(values.size());
}

template <class T>
void eraseAt(std::vector<T>& values, int index) {
    if (hasIndex(values, index)) values.erase(values.begin() + index);
}

}  // namespace

bool canStand(const Wave& wave, const Enemy& enemy, int columns, int ignored) {
    if (enemy.width < limits::kEnemyMinWidth || enemy.width > limits::kEnemyMaxWidth) return false;
    if (enemy.column < 0 || enemy.column + enemy.width > columns) return false;
    for (int index = 0; hasIndex(wave.enemies, index); ++index) {
        const Enemy& other = wave.enemies[index];
        const int shared =
            std::min(enemy.column + enemy.width, other.column + other.width) - std::max(enemy.column, other.column);
        if (index != ignored && other.line == enemy.line && shared > 1) return false;
    }
    return true;
}

std::optional<Enemy> onFreePlace(const Wave& wave, Enemy enemy, int columns) {
    for (const Line line : {Line::Near, Line::Middle, Line::Far}) {
        enemy.line = line;
        for (enemy.column = 0; enemy.column < columns; ++enemy.column)
            if (canStand(wave, enemy, columns)) return enemy;
    }
    return std::nullopt;
}

Enemy mirrored(Enemy enemy, int columns) {
    enemy.column = columns - enemy.column - enemy.width;
    return enemy;
}

std::optional<int> twinOf(const Wave& wave, int index, int columns) {
    const Enemy image = mirrored(wave.enemies[index], columns);
    for (int other = 0; hasIndex(wave.enemies, other); ++other) {
        const Enemy& enemy = wave.enemies[other];
        if (other != index && enemy.line == image.line && enemy.column == image.column && enemy.width == image.width)
            return other;
    }
    return std::nullopt;
}

Level withEnemyAdded(Level level, int wave, const Enemy& enemy) {
    std::vector<Wave>& waves = level.battle.waves;
    if (waves.empty() && wave == 0 && canStand({}, enemy, level.board.width())) waves.emplace_back();
    if (hasIndex(waves, wave) && waves[wave].enemies.size() < limits::kEnemies &&
        canStand(waves[wave], enemy, level.board.width()))
        waves[wave].enemies.push_back(enemy);
    return level;
}

Level withEnemyChanged(Level level, int wave, int index, const Enemy& enemy) {
    std::vector<Wave>& waves = level.battle.waves;
    if (hasIndex(waves, wave) && hasIndex(waves[wave].enemies, index) &&
        canStand(waves[wave], enemy, level.board.width(), index))
        waves[wave].enemies[index] = enemy;
    return level;
}

Level withTwinsChanged(Level level, int wave, int index, int twin, const Enemy& enemy) {
    if (!hasIndex(level.battle.waves, wave)) return level;
    Wave changed = level.battle.waves[wave];
    if (!hasIndex(changed.enemies, index) || !hasIndex(changed.enemies, twin)) return level;
    const int columns = level.board.width();
    changed.enemies[index] = enemy;
    Enemy& other = changed.enemies[twin];
    other.line = enemy.line;
    other.width = enemy.width;
    other.column = mirrored(enemy, columns).column;
    if (canStand(changed, enemy, columns, index) && canStand(changed, other, columns, twin))
        level.battle.waves[wave] = std::move(changed);
    return level;
}

Level withoutEnemy(Level level, int wave, int index) {
    if (hasIndex(level.battle.waves, wave)) eraseAt(level.battle.waves[wave].enemies, index);
    return level;
}

Level withWaveInserted(Level level, int before, Wave wave) {
    std::vector<Wave>& waves = level.battle.waves;
    if (waves.size() < limits::kWaves)
        waves.insert(waves.begin() + std::clamp(before, 0, static_cast<int>(waves.size())), std::move(wave));
    return level;
}

Level withWaveMoved(Level level, int from, int to) {
    if (!hasIndex(level.battle.waves, from) || !hasIndex(level.battle.waves, to)) return level;
    Wave wave = level.battle.waves[from];
    return withWaveInserted(withoutWave(std::move(level), from), to, std::move(wave));
}

Level withoutWave(Level level, int wave) {
    eraseAt(level.battle.waves, wave);
    return level;
}

Level withHeroAdded(Level level) {
    std::vector<Hero>& heroes = level.battle.heroes;
    if (heroes.size() >= limits::kHeroes) return level;
    int color = 1;
    while (std::any_of(heroes.begin(), heroes.end(), [&](const Hero& hero) { return hero.color == color; })) ++color;
    heroes.push_back(starterHero(color));
    return level;
}

Level withoutHero(Level level, int index) {
    eraseAt(level.battle.heroes, index);
    return level;
}

}  // namespace mw
