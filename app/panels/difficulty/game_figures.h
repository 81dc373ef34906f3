#pragma once

#include <QWidget>

#include "app/panels/difficulty/playtester.h"

namespace mw {

/// How the bot's games end, what each wave takes, and what happens in the average game.
QWidget* gameFigures(Workspace& workspace, Playtester& playtester);

}  // namespace mw
