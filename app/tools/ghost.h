#pragma once

#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// Shows `region` as it would be in `result`, inside an outline.
void paintGhost(QPainter& painter, const Scene& scene, const Level& result, const Region& region);
/// Marks the cells that something would need, where it has no room.
void paintMisfit(QPainter& painter, const Scene& scene, const Region& region);
/// A bright outline with a dark edge, which reads on any tile.
void paintOutline(QPainter& painter, const Scene& scene, const Region& region, const QColor& color = Qt::white,
                  Qt::PenStyle style = Qt::SolidLine);
/// "3 × 4", beside the pointer.
void paintSizeLabel(QPainter& painter, const Scene& scene, Cell from, Cell to);

}  // namespace mw
