#include "app/canvas/callout.h"

#include <algorithm>

#include "app/render/drawing.h"
#include "app/render/theme.h"

namespace mw {

void paintCallout(QPainter& painter, const QRectF& target, const QString& text, const QColor& edge) {
    constexpr qsizetype kMostLetters = 600;
    constexpr qreal kPadding = 9;
    constexpr qreal kGap = 10;
    constexpr QSizeF kLargest(280, 240);
    const PainterScope scope(painter);
    const QString shown = text.size() > kMostLetters ? text.left(kMostLetters) + QChar(0x2026) : text;
    painter.setFont(sizedFont(13));
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QSizeF size = painter.boundingRect(QRectF({}, kLargest), shown, wrapping).size().boundedTo(kLargest);
    const QRectF room = inset(painter.clipBoundingRect(), 4);
    QRectF card({}, size + QSizeF(2 * kPadding + 1, 2 * kPadding));
    card.moveCenter(target.center());
    card.moveBottom(target.top() - kGap);
    if (card.top() < room.top()) card.moveTop(target.bottom() + kGap);
    card.moveLeft(std::max(room.left(), std::min(card.left(), room.right() - card.width())));
    drawCard(painter, card, 8, currentTheme().raised, QPen(edge, 1.5));
    painter.setPen(currentTheme().text);
    painter.drawText(inset(card, kPadding), shown, wrapping);
}

}  // namespace mw
