#pragma once

#include <QWidget>

#include "app/panels/difficulty/comparer.h"

namespace mw {

/// What the level asks of players: their skill, their patience, and what extra moves and boosters give them.
QWidget* playerFigures(Workspace& workspace, Playtester& playtester, const Comparer& comparer);

}  // namespace mw
