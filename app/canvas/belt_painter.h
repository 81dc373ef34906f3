#pragma once

#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// Every conveyor's belt, which runs during a Convey step.
void paintBelts(QPainter& painter, const Scene& scene);
/// One layer of the board, part of the way through a Convey step.
void paintConveyedLayer(QPainter& painter, const Scene& scene, Layer layer);

}  // namespace mw
