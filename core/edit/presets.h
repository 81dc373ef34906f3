#pragma once

#include <array>
#include <cstdint>

#include "core/model/level.h"

namespace mw {

enum class Preset : std::uint8_t { Match3, Blast, SameGame, Battle, Link };
inline constexpr std::array<Preset, 5> kPresets{Preset::Match3, Preset::Blast, Preset::SameGame, Preset::Battle,
                                                Preset::Link};

/// A level that can be played at once. It has no id and no name.
Level presetLevel(Preset preset);

/// The hero of a colour, with plain stats and a skill.
Hero starterHero(int color);
constexpr int kStarterEnemies = 10;
/// One of that many enemies, by any number. The later ones are stronger, and have skills.
Enemy starterEnemy(int variety);
/// Five heroes and one wave that fits over this many columns.
Battle starterBattle(int columns);

}  // namespace mw
