#pragma once

#include "app/tools/scene.h"

namespace mw {

struct StackEntry {
    QString text;
    QString place;  ///< The name of its layer. A fixture has none.
    std::function<void(QPainter&, const QRectF&)> draw;
};

/// All that is on a cell of the board shown, from the top down, and then its fixtures.
std::vector<StackEntry> stackAt(const Scene& scene, Cell cell);

/// The same with pictures, as rich text. It is empty off the board, and where a tile is all that there is.
QString stackToolTip(const Scene& scene, Cell cell, qreal pixelRatio);

}  // namespace mw
