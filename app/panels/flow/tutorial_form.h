#pragma once

#include "app/widgets/commands.h"
#include "app/widgets/form.h"

namespace mw {

/// Forced moves and scripted refills. `record` is the command that records moves in the preview.
void buildTutorialForm(Form& form, Workspace& workspace, QAction* record);

}  // namespace mw
