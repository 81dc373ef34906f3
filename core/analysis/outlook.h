#pragma once

#include <array>
#include <cstdint>

#include "core/modes/engine.h"

namespace mw {

/// What a player can count on a board, for the bots and the solver to weigh. It holds nothing that is hidden.
struct Outlook {
    static constexpr int kFullBar = 1'000;

    /// For each goal, what is left to do: points, tiles, hits, or cells for its items to fall.
    std::array<int, limits::kGoals> work{};
    int otherHits = 0;              ///< Left on the obstacles that no open goal names.
    std::array<int, 6> specials{};  ///< By Special.
    int specialsSideBySide = 0;
    int danger = 0;  ///< For each timer that would lose the game, a full bar over the moves that it has left.

    // Blast without refills.
    std::array<int, limits::kColors> colorCounts{};
    int hoardColor = 0;     ///< The one to save for last: the commonest, or the favourite if that is nearly so.
    int groups = 0;         ///< Of any size. One that surrounds a gap goes uncounted.
    int loneTiles = 0;      ///< With no neighbour of their colour.
    int strays = 0;         ///< Lone tiles that are not of that colour.
    int lowStrays = 0;      ///< Those near the floor, where little will move past them.
    int trappedStrays = 0;  ///< Those with that colour above and below.

    // Link.
    int tiles = 0;
    int kinds = 0;
    int openLinks = 0;

    // Battle, each in thousandths of one fighter's bar.
    int enemyHealth = 0;  ///< Of this wave and all that follow.
    int enemies = 0;
    int threat = 0;  ///< Each enemy's health, times its share of its wave's attack.
    int heroHealth = 0;
    int heroes = 0;
    int heroMana = 0;  ///< Of the heroes that have a skill.
    /// Turns of lasting effects that favour the heroes, less those that favour the enemies. The mana that the heroes'
    /// skills have moved and the effects that they have ended count in the same unit.
    int effects = 0;
};

/// `favorite` is a colour that the player means to save for last, or 0.
Outlook outlookOf(const Engine& game, int favorite = 0);
/// Only what the mode adds.
Outlook modeOutlookOf(const Engine& game);

}  // namespace mw
