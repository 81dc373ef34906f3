#pragma once

#include <QRectF>
#include <QString>

#include "core/model/layer.h"
#include "core/model/token.h"

class QPainter;

/// What is drawn for an element where its pictures do not say enough.
namespace mw {

/// The most hits that are shown as layers or dots. More get a number.
constexpr int kCountedAtAGlance = 3;

/// For an element without a picture: its initials, in a colour and a shape that depend on its name alone, or for a
/// placeholder its code on grey. Returns a name for drawArt.
QString nameMarkArt(const QString& name, Layer layer);

/// The same over the cells of a large one.
void drawLargeNameMark(QPainter& painter, const Token& token, Layer layer, const QRectF& place);

/// The code that a placeholder stands for, as far as its name tells.
QString placeholderCode(const QString& name);

/// One picture as so many layers: a pile of copies, or for a floor rims within each other.
void drawLayered(QPainter& painter, const QString& art, int layers, Layer layer, const QRectF& cell);

/// Each layer has its own corner, so that three counts on one cell do not collide.
void drawHitCount(QPainter& painter, int hits, Layer layer, const QRectF& cell);

/// The part of an element's place in which a badge lies as it does in one cell. `x` and `y` are from 0 to 1.
QRectF badgeCell(const Token& token, const QRectF& place, qreal x, qreal y);

/// Where the timer of an element on this layer shows.
QRectF timerRect(const Token& token, Layer layer, const QRectF& place);
void drawTimer(QPainter& painter, int moves, bool urgent, const QRectF& square);

}  // namespace mw
