#include "app/panels/difficulty/chart_axes.h"

#include "app/panels/difficulty/phrases.h"
#include "app/render/drawing.h"

namespace mw {
namespace {

/// 1, 2 or 5 times a power of ten, for at most six ticks.
int tickStep(int range) {
    for (int unit = 1;; unit *= 10)
        for (const int step : {unit, 2 * unit, 5 * unit})
            if (range / step <= 6) return step;
}

}  // namespace

void drawShareByMoveAxes(QPainter& painter, const QRectF& plot, int lastMove, const Theme& theme, int first) {
    const QFont small = sizedFont(10);
    for (const double share : {0.0, 0.5, 1.0}) {
        const qreal y = std::round(plot.bottom() - plot.height() * share);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        drawLabel(painter, {-4, y - 7, plot.left(), 14}, percentText(share), small, theme.muted, Qt::AlignRight);
    }
    const int step = tickStep(lastMove - first);
    for (int moves = (first + step - 1) / step * step; moves <= lastMove; moves += step) {
        const QString number = QString::number(moves);
        const qreal half = QFontMetricsF(small).horizontalAdvance(number) / 2;
        const qreal x = std::min(plot.left() + plot.width() * (moves - first) / (lastMove - first),
                                 painter.window().width() - half);
        drawLabel(painter, {x - half, plot.bottom() + 3, 2 * half, 13}, number, small, theme.muted);
    }
}

}  // namespace mw
