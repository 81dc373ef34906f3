#pragma once

#include "app/widgets/commands.h"

namespace mw {

/// The preview's transport buttons, its steps, and a slider over the whole game. Its layout takes more buttons.
QWidget* timelinePanel(Workspace& workspace, Commands& commands);

}  // namespace mw
