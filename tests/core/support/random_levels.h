#pragma once

#include "core/base/random.h"
#include "core/modes/game.h"

namespace mw::test {

/// Holes, walls and the built-in elements, on a board whose tiles fall down. Now and then it is as large as can be.
Level ordinaryLevel(Mode mode, Random& random);

/// Any rule, trait, behaviour, fixture, goal, booster and scripted refill, sensible or not.
Level wildLevel(Mode mode, Random& random);

/// A use of one of the level's boosters, which the game may well refuse. The level has some.
Move anyBooster(const Level& level, Random& random);

/// A legal move, and now and then a booster. Nothing once the game is over for good.
std::optional<Move> anyLegalMove(const Game& game, const Level& level, Random& random);

}  // namespace mw::test
