#pragma once

#include <QWidget>

#include "app/document/workspace.h"

namespace mw {

/// Lists the game on the timeline, and follows it. Choosing a line goes to its step.
QWidget* logPanel(Workspace& workspace);

}  // namespace mw
