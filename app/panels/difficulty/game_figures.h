#pragma once

#include <QWidget>

#include "app/panels/difficulty/playtester.h"

namespace mw {

/// Such as "Out of time in 61% of games." Empty if none was lost.
QString commonestLossText(const Report& report);

/// How the bot's games end, what each wave takes, and what happens in the average game.
QWidget* gameFigures(Workspace& workspace, Playtester& playtester);

}  // namespace mw
