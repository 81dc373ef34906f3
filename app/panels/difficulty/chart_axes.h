#pragma once

#include <QPainter>

#include "app/render/theme.h"

namespace mw {

/// Lines and labels around a plot of shares, from 0 to 100%, against moves, or the like, from `first` to `lastMove`.
void drawShareByMoveAxes(QPainter& painter, const QRectF& plot, int lastMove, const Theme& theme, int first = 0);

}  // namespace mw
