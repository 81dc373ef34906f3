#include "app/render/drawing.h"

#include <QCache>
#include <QGuiApplication>
#include <QPainterPath>
#include <algorithm>
#include <cmath>

#include "app/render/art.h"
#include "app/render/theme.h"

namespace mw {
namespace {

constexpr QRgb kInk = 0x0d1020;

}  // namespace

QFont sizedFont(qreal pixels, QFont::Weight weight) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QPen roundPen(const QColor& color, qreal width, Qt::PenStyle style) {
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QRectF squareAt(QPointF center, qreal side) {
    return {center.x() - side / 2, center.y() - side / 2, side, side};
}

QRectF inset(const QRectF& rect, qreal by) {
    return rect.adjusted(by, by, -by, -by);
}

QRectF cornerOf(const QRectF& cell, qreal x, qreal y, qreal side) {
    return squareAt(cell.topLeft() + QPointF(x, y) * cell.width(), side * cell.width());
}

void scaleAbout(QPainter& painter, QPointF center, qreal factor) {
    painter.translate(center);
    painter.scale(factor, factor);
    painter.translate(-center);
}

void drawCard(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& fill, const QPen& edge) {
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1));
}

QFont fittedFont(const QString& text, QFont font, qreal width) {
    const int usual = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
    const int least = std::max(8, usual * 2 / 3);
    for (int pixels = usual - 1; pixels >= least && QFontMetricsF(font).horizontalAdvance(text) > width + 1; --pixels)
        font.setPixelSize(pixels);
    return font;
}

void drawFittedLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                     Qt::Alignment alignment) {
    const QFont single = fittedFont(text, font, rect.width());
    if (single == font) return drawLabel(painter, rect, text, font, color, alignment);
    qsizetype gap = -1;
    for (qsizetype at = text.indexOf(' '); at >= 0; at = text.indexOf(' ', at + 1))
        if (gap < 0 || std::abs(2 * at - text.size()) < std::abs(2 * gap - text.size())) gap = at;
    const QStringList lines{text.left(gap), text.mid(gap + 1)};
    QFont halved = font;
    halved.setPixelSize(std::clamp(static_cast<int>(rect.height() / 2.1), 1, QFontInfo(font).pixelSize()));
    for (const QString& line : lines) halved = fittedFont(line, halved, rect.width());
    const bool fitsOnOne = QFontMetricsF(single).horizontalAdvance(text) <= rect.width() + 1;
    if (gap < 0 || halved.pixelSize() < 8 || (fitsOnOne && halved.pixelSize() <= single.pixelSize()))
        return drawLabel(painter, rect, text, single, color, alignment);
    const qreal step = std::min(rect.height() / 2, halved.pixelSize() * 1.15);
    for (const int line : {0, 1})
        drawLabel(painter, {rect.left(), rect.center().y() + (line - 1) * step, rect.width(), step}, lines[line],
                  halved, color, alignment);
}

void drawPill(QPainter& painter, QPointF center, const QString& text, qreal pixels, const QColor& edge) {
    const QFont font = sizedFont(pixels, QFont::DemiBold);
    const qreal height = std::round(pixels * 1.6);
    // Measuring text costs as much as drawing it, and a board may have a hundred labels.
    thread_local QCache<std::pair<QString, int>, qreal> widths(1'000);
    const std::pair measured(text, font.pixelSize());
    if (!widths.contains(measured)) widths.insert(measured, new qreal(QFontMetricsF(font).horizontalAdvance(text)));
    QRectF rect(0, 0, std::max(height, std::ceil(*widths[measured] + pixels)), height);
    rect.moveCenter(center);
    drawCached(painter, "#pill" + QString::number(edge.rgba()) + ' ' + text, inset(rect, -1), [&](QPainter& pill) {
        drawCard(pill, rect, height / 2, faded(kInk, 0.88), QPen(edge, 1));
        drawLabel(pill, rect, text, font, Qt::white, Qt::AlignHCenter);
    });
}

void drawFloatingText(QPainter& painter, QPointF center, const QString& text, qreal pixels, const QColor& color) {
    QPainterPath path;
    path.addText(0, 0, sizedFont(pixels, QFont::Bold), text);
    path.translate(center - path.boundingRect().center());
    painter.strokePath(path, roundPen(faded(kInk, 0.9), pixels * 0.22));
    painter.fillPath(path, color);
}

void drawBar(QPainter& painter, const QRectF& rect, qreal share, const QColor& color, const QString& text) {
    const qreal radius = std::min(rect.height() / 2, 4.0);
    drawCard(painter, rect, radius, faded(kInk, 0.7));
    if (share > 0) {
        const qreal width = std::max(2 * radius, rect.width() * std::min(share, 1.0));
        drawCard(painter, {rect.topLeft(), QSizeF(width, rect.height())}, radius, color);
    }
    if (!text.isEmpty() && rect.height() >= 9)
        drawLabel(painter, rect, text, sizedFont(rect.height() * 0.82, QFont::DemiBold), Qt::white, Qt::AlignHCenter);
}

}  // namespace mw
