#pragma once

#include "app/tools/scene.h"

namespace mw {

/// The enemies and the heroes, as they are painted or as the preview has them.
void paintBattle(QPainter& painter, const Scene& scene);
/// The shown step's flying tiles and blows, and what each fighter lost or gained by them.
void paintStrikes(QPainter& painter, const Scene& scene);

}  // namespace mw
