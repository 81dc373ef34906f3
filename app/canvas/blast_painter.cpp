#include "app/canvas/blast_painter.h"

#include <cmath>

#include "app/canvas/step_painter.h"
#include "app/render/art.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/render/words.h"
#include "core/edit/region.h"

namespace mw {
namespace {

constexpr QRgb kFlashColor = 0xfff2c0;

bool isLineSpecial(Special special) {
    return special == Special::Row || special == Special::Column;
}

void paintBeam(QPainter& painter, const QLineF& beam, qreal width, const QColor& color, qreal opacity) {
    for (const QPen& pen :
         {roundPen(faded(color, 0.45 * opacity), width), roundPen(faded(Qt::white, opacity), width / 3)}) {
        painter.setPen(pen);
        painter.drawLine(beam);
    }
}

/// From the origin to both ends of what the blast reaches along one axis.
void paintLineBlast(QPainter& painter, const SceneLayout& layout, const Blast& blast, bool across, qreal progress) {
    const QPointF origin = layout.center(blast.origin);
    const Bounds bounds = boundsOf(toRegion(blast.cells));
    const QRectF reach(layout.center(bounds.corner), QSizeF(bounds.width - 1, bounds.height - 1) * layout.cell);
    const QLineF whole = across ? QLineF(reach.left(), origin.y(), reach.right(), origin.y())
                                : QLineF(origin.x(), reach.top(), origin.x(), reach.bottom());
    const qreal grown = phase(progress, 0, 0.4);
    paintBeam(painter, {QLineF(origin, whole.p1()).pointAt(grown), QLineF(origin, whole.p2()).pointAt(grown)},
              layout.cell * (blast.special == Special::Bomb ? 1.0 : 0.45), kFlashColor,
              1 - 0.8 * phase(progress, 0.4, 1));
}

void paintShockWave(QPainter& painter, const SceneLayout& layout, const Blast& blast, qreal progress) {
    const Bounds bounds = boundsOf(toRegion(blast.cells));
    const qreal radius = layout.cell * (0.3 + std::max(bounds.width, bounds.height) * 0.5 * std::sqrt(progress));
    painter.setPen(QPen(faded(Qt::white, 1 - progress), layout.cell * 0.16 * (1 - progress)));
    painter.setBrush(faded(0xffb040, 0.35 * (1 - progress)));
    painter.drawEllipse(layout.center(blast.origin), radius, radius);
}

void paintRays(QPainter& painter, const SceneLayout& layout, const Blast& blast, qreal progress) {
    const QPointF origin = layout.center(blast.origin);
    for (const Cell cell : blast.cells)
        paintBeam(painter, {origin, QLineF(origin, layout.center(cell)).pointAt(phase(progress, 0, 0.4))},
                  layout.cell * 0.12, tileColor(1 + (cell.row + cell.column) % limits::kColors),
                  1 - 0.75 * phase(progress, 0.4, 1));
}

void paintFlight(QPainter& painter, const SceneLayout& layout, Cell from, Cell to, qreal progress) {
    const QPointF at = QLineF(layout.center(from), layout.center(to)).pointAt(phase(progress, 0, 0.5));
    painter.setPen(roundPen(faded(Qt::white, 0.7), std::max(1.5, layout.cell * 0.05), Qt::DotLine));
    painter.drawLine(layout.center(from), at);
    if (progress < 0.7) drawArt(painter, "specials/flyer", squareAt(at, layout.cell * 0.8));
}

/// It swings about the end of its handle, and lands as the cell begins to break.
void paintHammer(QPainter& painter, const SceneLayout& layout, const Blast& blast, qreal progress) {
    constexpr qreal kLanding = 0.25;
    if (progress > kLanding) paintShockWave(painter, layout, blast, phase(progress, kLanding, 1));
    const PainterScope scope(painter);
    painter.setOpacity(1 - 0.5 * phase(progress, 0.6, 1));
    painter.translate(layout.center(blast.origin) + QPointF(0.8, 0.3) * layout.cell);
    painter.rotate(50 * (1 - phase(progress, 0, kLanding)));
    drawArt(painter, "terrain/hammer", QRectF(-0.9 * layout.cell, -0.9 * layout.cell, layout.cell, layout.cell));
}

void paintBlastMotion(QPainter& painter, const SceneLayout& layout, const Blast& blast, qreal progress) {
    if (blast.special == Special::None) {
        paintHammer(painter, layout, blast, progress);
    } else if (blast.special == Special::Flyer) {
        for (const Cell target : blast.cells) paintFlight(painter, layout, blast.origin, target, progress);
    } else if (blast.partner == Special::Flyer && blast.special != Special::Rainbow) {
        paintFlight(painter, layout, blast.origin, blast.cells[blast.cells.size() / 2], progress);
    } else if (blast.special == Special::Rainbow && blast.partner != Special::Rainbow) {
        paintRays(painter, layout, blast, progress);
    } else if (isLineSpecial(blast.special) || isLineSpecial(blast.partner)) {
        if (blast.special == Special::Row || blast.partner != Special::None)
            paintLineBlast(painter, layout, blast, true, progress);
        if (blast.special == Special::Column || blast.partner != Special::None)
            paintLineBlast(painter, layout, blast, false, progress);
    } else {
        paintShockWave(painter, layout, blast, progress);
    }
}

}  // namespace

void paintBlasts(QPainter& painter, const SceneLayout& layout, const std::vector<Blast>& blasts, qreal progress) {
    // One flash for all, since many on top of each other would hide the board.
    Region reached;
    for (const Blast& blast : blasts) reached = united(reached, toRegion(blast.cells));
    painter.fillPath(outlineOf(reached, layout, -0.04, 0.25), faded(kFlashColor, 0.3 * (1 - progress) + 0.1));
    for (const Blast& blast : blasts)
        if (!blast.cells.empty()) paintBlastMotion(painter, layout, blast, progress);
    for (const Blast& blast : blasts)
        if (blast.partner != Special::None)
            drawPill(painter, layout.center(blast.origin) - QPointF(0, layout.cell * 0.7),
                     Tr::tr("%1 + %2").arg(specialName(blast.special), specialName(blast.partner).toLower()), 12,
                     kFlashColor);
}

}  // namespace mw
