#pragma once

#include "app/widgets/commands.h"

namespace mw {

/// Finds a command by a few letters of its name, and runs it.
void showCommandPalette(QWidget& window, const Commands& commands);

}  // namespace mw
