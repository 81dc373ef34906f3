#pragma once

#include "app/tools/scene.h"

/// The overlays that are about the editor and not about the rules.
namespace mw {

void paintSelection(QPainter& painter, const Scene& scene);
void paintSymmetryAxes(QPainter& painter, const Scene& scene);
/// The card that says how a previewed game ended.
void paintOutcome(QPainter& painter, const Scene& scene);

}  // namespace mw
