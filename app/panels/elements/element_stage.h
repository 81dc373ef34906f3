#pragma once

#include "app/panels/live_board.h"

namespace mw {

/// Has the board play an element, by whichever moves touch it most. `level` defines it, and gives the mode.
void demonstrateElement(LiveBoard& board, const Level& level, const QString& folder, const std::string& element);

}  // namespace mw
