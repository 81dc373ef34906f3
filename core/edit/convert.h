#pragma once

#include "core/edit/paint.h"
#include "core/model/snapshot.h"

namespace mw {

/// A board from another level, with every token fitted to the mode and the elements of `level`.
Board fitted(Board board, const Level& level);

/// Fits the colours and the tokens in a level's own elements, from index `first` on, to its mode.
void fitElements(Level& level, std::size_t first = 0);

/// With every token fitted to its own mode and rules, as after `colorlessSpecials` has been turned off.
Level refitted(Level level);

/// The same level in another mode, with all that it can keep. Rules that the designer has set stay where they mean the
/// same, and the others become that mode's. A new battle gets a team and a first wave, and an old one rests unplayed.
Level withMode(Level level, Mode mode);

/// With this time limit, or none for 0. A level that had none is played against a clock if its mode has one.
Level withTimeLimit(Level level, int seconds);

/// What withMode does not keep, each as a few words in English.
std::vector<std::string> lostInMode(const Level& level, Mode mode);

/// A level that starts in the middle of a game of `level`, with what is left of its limits, goals and enemies.
Level startingFrom(Level level, const Snapshot& now);

}  // namespace mw
