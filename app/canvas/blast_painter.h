#pragma once

#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// A special or a combination going off. With `progress` at 1, what it reached stays marked.
void paintBlast(QPainter& painter, const Scene& scene, const Blast& blast, qreal progress);

}  // namespace mw
