#pragma once

#include <QRectF>
#include <QString>

#include "core/model/layer.h"

class QPainter;

/// What is drawn for an element where its pictures do not say enough.
namespace mw {

/// The most hits that are shown as layers or dots. More get a number.
constexpr int kCountedAtAGlance = 3;

/// For an element without a picture: its initials, in a colour and a shape that depend on its name alone. Returns a
/// name for drawArt.
QString nameMarkArt(const QString& name, Layer layer);

/// One picture as so many layers: a pile of copies, or for a floor rims within each other.
void drawLayered(QPainter& painter, const QString& art, int layers, Layer layer, const QRectF& cell);

/// Each layer has its own corner, so that three counts on one cell do not collide.
void drawHitCount(QPainter& painter, int hits, Layer layer, const QRectF& cell);

}  // namespace mw
