#pragma once

#include "app/pack/commands/pack_commands.h"

namespace mw {

/// Its opener must come before the one for packs, which takes any folder.
void addSetupCommand(MainWindow& window, PackDesk& desk);

}  // namespace mw
