#include "app/render/comment_pins.h"

#include <QPainterPath>
#include <algorithm>

#include "app/render/drawing.h"
#include "core/edit/comments.h"

namespace mw {

QRectF commentPinRect(const SceneLayout& layout, Cell cell) {
    const qreal side = std::clamp(layout.cell * 0.34, 10.0, 22.0);
    return squareAt(layout.cellRect(cell).topRight() + QPointF(-0.34, 0.3) * side, side);
}

void paintCommentPin(QPainter& painter, const QRectF& square) {
    const PainterScope scope(painter);
    const QColor ink(0x2b2410);
    const qreal side = square.width();
    QPainterPath round;
    round.addEllipse(square);
    QPainterPath tip;
    tip.addRoundedRect(QRectF(square.left(), square.center().y(), side / 2, side / 2), side * 0.06, side * 0.06);
    painter.setPen(QPen(ink, std::max(1.0, side * 0.07)));
    painter.setBrush(kCommentColor);
    painter.drawPath(round.united(tip));
    painter.setPen(roundPen(ink, side * 0.09));
    painter.drawLine(square.center() + QPointF(-0.2, -0.11) * side, square.center() + QPointF(0.2, -0.11) * side);
    painter.drawLine(square.center() + QPointF(-0.2, 0.12) * side, square.center() + QPointF(0.06, 0.12) * side);
}

void paintCommentPins(QPainter& painter, const Level& level, const SceneLayout& layout) {
    for (const Cell cell : commentedCells(level))
        if (level.board.contains(cell)) paintCommentPin(painter, commentPinRect(layout, cell));
}

}  // namespace mw
