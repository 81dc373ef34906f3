#pragma once

#include <QWidget>

#include "app/panels/advice/what_if_mapper.h"
#include "app/tools/scene.h"

namespace mw {

void paintWhatIfMap(QPainter& painter, const Scene& scene, const WhatIfMap& map);
/// The figure of the cell under the pointer, in words beside it.
void paintWhatIfFigure(QPainter& painter, const Scene& scene, const WhatIfMap& map);

/// Says what the map is of, what its colours mean and how far it has got. It shows only while the map is on.
QWidget* whatIfLegend(Workspace& workspace, const WhatIfMapper& mapper);

}  // namespace mw
