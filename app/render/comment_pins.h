#pragma once

#include <QColor>

#include "app/render/scene_layout.h"

class QPainter;

namespace mw {

inline constexpr QColor kCommentColor(0xff, 0xe2, 0x7a);

/// A speech bubble in a cell's top right corner.
QRectF commentPinRect(const SceneLayout& layout, Cell cell);
void paintCommentPin(QPainter& painter, const QRectF& square);
void paintCommentPins(QPainter& painter, const Level& level, const SceneLayout& layout);

}  // namespace mw
