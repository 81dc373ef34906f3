#pragma once

#include <optional>

#include "core/model/level.h"

namespace mw {

/// Whether an enemy of a legal width stands over the board and shares at most an edge column with each neighbour.
/// `ignored` is its own index, if it is already in the wave.
bool canStand(const Wave& wave, const Enemy& enemy, int columns, int ignored = -1);

/// `enemy` on the first free place, nearest line first, if there is one.
std::optional<Enemy> onFreePlace(const Wave& wave, Enemy enemy, int columns);

/// The same enemy at the mirror image of its place.
Enemy mirrored(Enemy enemy, int columns);
/// The index of another enemy that stands at the mirror image of this one's place.
std::optional<int> twinOf(const Wave& wave, int index, int columns);

// Each of these returns the level as it was when the change is not possible.

/// A level without waves gets its first.
Level withEnemyAdded(Level level, int wave, const Enemy& enemy);
Level withEnemyChanged(Level level, int wave, int index, const Enemy& enemy);
/// Also moves `twin` to the mirror image of the new place.
Level withTwinsChanged(Level level, int wave, int index, int twin, const Enemy& enemy);
Level withoutEnemy(Level level, int wave, int index);

Level withWaveInserted(Level level, int before, Wave wave);
Level withWaveMoved(Level level, int from, int to);
Level withoutWave(Level level, int wave);

/// The new hero has the first colour that the team lacks.
Level withHeroAdded(Level level);
Level withoutHero(Level level, int index);

}  // namespace mw
