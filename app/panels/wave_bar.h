#pragma once

#include "app/widgets/commands.h"

namespace mw {

/// A tab for each wave of a battle, which can be dragged into another order, and the buttons of the wave commands.
QWidget* waveBar(Workspace& workspace, Commands& commands);

/// Reorders the waves as an undo step, and goes on showing the one that moved.
void moveWave(Document& document, int from, int to);
/// Also closes the form of an enemy of the wave before.
void showWave(Document& document, int wave);

}  // namespace mw
