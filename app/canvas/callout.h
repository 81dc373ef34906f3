#pragma once

#include <QPainter>

namespace mw {

/// A card of wrapped text over `target`, or under it where there is no room. It stays within the painter's clip.
void paintCallout(QPainter& painter, const QRectF& target, const QString& text, const QColor& edge);

}  // namespace mw
