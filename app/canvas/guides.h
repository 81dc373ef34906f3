#pragma once

#include "app/tools/scene.h"

/// The overlays that are about the editor and not about the rules.
namespace mw {

void paintSelection(QPainter& painter, const Scene& scene);
void paintSymmetryAxes(QPainter& painter, const Scene& scene);

}  // namespace mw
