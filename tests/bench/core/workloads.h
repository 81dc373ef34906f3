#pragma once

#include <string>

#include "core/model/level.h"

namespace mw::bench {

/// A file of tests/data/levels.
std::string textOfLevel(const std::string& name);
Level levelNamed(const std::string& name);

/// Five colours, no specials, and 1,000 moves that cannot be won: what the baseline plays.
Level plainSwap(int width, int height);
Level sameGame();
Level neverWon(Level level);
Level linkBoard(int width, int height, int kinds);

}  // namespace mw::bench
