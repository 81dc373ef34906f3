#pragma once

#include <QWidget>

#include "app/panels/difficulty/comparer.h"

namespace mw {

/// The strength to recommend, and each team's win rate.
QWidget* teamFigures(Workspace& workspace, Playtester& playtester, const Comparer& comparer);
/// Who deals the damage, and when heroes fall.
QWidget* damageFigures(Workspace& workspace, Playtester& playtester);

}  // namespace mw
