#pragma once

#include <QPainterPath>

#include "app/render/scene_layout.h"

namespace mw {

/// The rounded boundary of a set of cells, holes in it included. `grow` moves it outward, or inward if it is negative.
/// `grow` and `radius` are in cells.
QPainterPath outlineOf(const std::vector<Cell>& cells, const SceneLayout& layout, qreal grow, qreal radius);

}  // namespace mw
