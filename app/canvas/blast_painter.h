#pragma once

#include "app/render/scene_layout.h"
#include "core/model/turn.h"

class QPainter;

namespace mw {

/// The specials and combinations of one step going off. With `progress` at 1, what they reached stays marked.
void paintBlasts(QPainter& painter, const SceneLayout& layout, const std::vector<Blast>& blasts, qreal progress);

}  // namespace mw
