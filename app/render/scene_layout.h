#pragma once

#include <QRectF>
#include <optional>

#include "core/model/level.h"

namespace mw {

/// One with phases, or that is at least four columns wide.
inline bool isBoss(const Enemy& enemy) {
    return !enemy.phases.empty() || enemy.width >= 4;
}

/// Where a level's cells, lanes and heroes lie in a picture.
struct SceneLayout {
    QPointF origin;  ///< The top left of cell 0,0.
    qreal cell = 1;
    int columns = 0;
    int rows = 0;

    /// Centres the level in `area`, with cells of whole device pixels, no larger than `largestCell` before the zoom.
    static SceneLayout fitted(const Level& level, const QRectF& area, qreal pixelRatio = 1, qreal largestCell = 1e6,
                              qreal zoom = 1, QPointF pan = {});

    QPointF center(Cell at) const { return origin + QPointF(at.column + 0.5, at.row + 0.5) * cell; }
    QRectF cellRect(Cell at) const { return {origin + QPointF(at.column, at.row) * cell, QSizeF(cell, cell)}; }
    QRectF boardRect() const { return {origin, QSizeF(columns, rows) * cell}; }
    /// In cells from the origin, so that x counts columns.
    QPointF toCells(QPointF point) const { return (point - origin) / cell; }
    /// It may be off the board.
    Cell cellAt(QPointF point) const;

    QRectF laneRect(Line line) const;
    std::optional<Line> laneAt(QPointF point) const;
    /// Two enemies that share an edge column each get half of it. A boss rises over the line behind it, if that is
    /// free.
    QRectF enemyRect(const Wave& wave, int index) const;
    QRectF heroRect(int index, int count) const;

    friend bool operator==(const SceneLayout&, const SceneLayout&) = default;
};

}  // namespace mw
