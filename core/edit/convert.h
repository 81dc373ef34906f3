#pragma once

#include "core/edit/paint.h"

namespace mw {

/// A board from another level, with every token fitted to the mode and the elements of `level`.
Board fitted(Board board, const Level& level);

/// Fits the colours and the tokens in a level's own elements, from index `first` on, to its mode.
void fitElements(Level& level, std::size_t first = 0);

/// The same board in another mode, with that mode's default rules. A new battle gets a team and a first wave.
Level withMode(Level level, Mode mode);

/// A level that starts from a board in the middle of a game of `level`.
Level startingFrom(Level level, const Board& board, int movesPlayed, int wave);

}  // namespace mw
