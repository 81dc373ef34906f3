#pragma once

#include "app/panels/difficulty/playtester.h"
#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// Draws whichever heat map is switched on over the board, while the level is being edited.
void paintHeatMap(QPainter& painter, const Scene& scene, const Playtester& playtester);

/// Says what the map's colours mean. It shows only while a map does.
QWidget* heatLegend(Workspace& workspace, Playtester& playtester);

}  // namespace mw
