#pragma once

#include "app/tools/scene.h"

/// The overlays that show what a board allows. Many at once stay calm, and the one under the pointer stands out.
namespace mw {

void paintMatchShapes(QPainter& painter, const Scene& scene);
void paintMatchLabels(QPainter& painter, const Scene& scene);
void paintMoveArrows(QPainter& painter, const Scene& scene);
void paintGroupShapes(QPainter& painter, const Scene& scene);
void paintGroupScores(QPainter& painter, const Scene& scene);
void paintGroupLabels(QPainter& painter, const Scene& scene);
void paintLinks(QPainter& painter, const Scene& scene);
/// Whom a tile of the pointer's column would hit.
void paintColumnTargets(QPainter& painter, const Scene& scene);

/// "2 matches · 14 moves"
QString highlightSummary(const Scene& scene);

}  // namespace mw
