#pragma once

#include "core/base/random.h"
#include "core/model/highlights.h"
#include "tests/reference/state.h"

namespace mw::test {

/// Plays a level to its end on the engine and on the naive reference, with the same random moves, and fails the test
/// where the two first differ in anything that a player can see or do. Counts the game in `census` under each rule that
/// came into play.
void playInLockstep(const Level& level, Random& random, naive::Census& census);

/// Fails the test unless the reference sees the same on its board.
void expectSameHighlights(Highlights shown, naive::State& state);

}  // namespace mw::test
