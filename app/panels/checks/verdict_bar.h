#pragma once

#include "app/panels/checks/link_check.h"
#include "app/widgets/commands.h"

namespace mw {

/// The strip under a link board: whether it can be cleared, its open pairs and its dead ends.
QWidget* verdictBar(Workspace& workspace, LinkCheck& check, QAction* playSolution);

}  // namespace mw
