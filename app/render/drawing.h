#pragma once

#include <QFont>
#include <QPainter>

/// Small shapes that the board, the battle and the panels share.
namespace mw {

/// Saves a painter's state until the end of the scope.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : painter_(painter) { painter_.save(); }
    PainterScope(const PainterScope&) = delete;
    PainterScope& operator=(const PainterScope&) = delete;
    ~PainterScope() { painter_.restore(); }

private:
    QPainter& painter_;
};

/// The application's font at a size in pixels.
QFont sizedFont(qreal pixels, QFont::Weight weight = QFont::Normal);
QPen roundPen(const QColor& color, qreal width, Qt::PenStyle style = Qt::SolidLine);

QRectF squareAt(QPointF center, qreal side);
QRectF inset(const QRectF& rect, qreal by);
/// A square within a cell, whose centre and side are given as shares of that.
QRectF cornerOf(const QRectF& cell, qreal x, qreal y, qreal side);
void scaleAbout(QPainter& painter, QPointF center, qreal factor);

void drawCard(QPainter& painter, const QRectF& rect, qreal radius, const QBrush& fill, const QPen& edge = Qt::NoPen);
/// One line of text, shortened with an ellipsis if it does not fit.
void drawLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);
/// `font`, or a smaller one in which a line of `text` is no wider than `width`. It never gets too small to read.
QFont fittedFont(const QString& text, QFont font, qreal width);
/// A name that must be read whole. It shrinks, and takes a second line if the rectangle has room for one.
void drawFittedLabel(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                     Qt::Alignment alignment = Qt::AlignLeft);
/// White text on a dark capsule, which reads on any tile.
void drawPill(QPainter& painter, QPointF center, const QString& text, qreal pixels, const QColor& edge);
/// Bold text with a dark outline, for numbers that float over the board.
void drawFloatingText(QPainter& painter, QPointF center, const QString& text, qreal pixels, const QColor& color);
void drawBar(QPainter& painter, const QRectF& rect, qreal share, const QColor& color, const QString& text = {});

}  // namespace mw
