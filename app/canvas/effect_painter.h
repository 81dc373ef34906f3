#pragma once

#include "app/render/scene_layout.h"
#include "app/render/skin.h"
#include "core/model/turn.h"

namespace mw {

/// What an element does in one step, or the ticking of timers. With `progress` at 1, what it reached stays marked.
void paintEffects(QPainter& painter, const SceneLayout& layout, const Skin& skin, const Step& step, qreal progress);

}  // namespace mw
