#pragma once

#include "app/widgets/commands.h"

namespace mw {

/// The three layers, top first, each with the buttons of its "hide" and "lock" commands.
QWidget* layersPanel(Commands& commands);
/// Such as "view.hide.floor".
QString layerCommand(const QString& verb, Layer layer);

/// The current document's undo steps. A click goes back or forward to one.
QWidget* historyPanel(Workspace& workspace);

}  // namespace mw
