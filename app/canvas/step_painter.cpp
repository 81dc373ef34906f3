#include "app/canvas/step_painter.h"

#include <QEasingCurve>
#include <cmath>

#include "app/canvas/blast_painter.h"
#include "app/canvas/effect_painter.h"
#include "app/render/board_painter.h"
#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/tr.h"
#include "app/tools/ghost.h"

namespace mw {
namespace {

void drawScaled(QPainter& painter, const Skin& skin, const Token& token, const QRectF& cell, qreal scale) {
    if (scale <= 0 || !token.isCorner()) return;
    const PainterScope scope(painter);
    scaleAbout(painter, cell.center(), scale);
    skin.drawToken(painter, token, cell);
}

void paintSparks(QPainter& painter, const QRectF& cell, const QColor& color, qreal progress) {
    if (progress <= 0 || progress >= 1) return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, 1 - progress * progress));
    const qreal radius = cell.width() * 0.08 * (1 - progress * 0.6);
    for (int spark = 0; spark < 6; ++spark) {
        const QLineF ray =
            QLineF::fromPolar(cell.width() * (0.15 + 0.5 * std::sqrt(progress)), spark * 60 + cell.x() + cell.y());
        painter.drawEllipse(cell.center() + ray.p2(), radius, radius);
    }
}

void paintChange(QPainter& painter, const Scene& scene, const Skin& skin, const Change& change, qreal progress) {
    const Token& before = *change.before;
    const Token& after = *change.after;
    const Step& step = scene.play()->step();
    const QRectF cell = scene.layout.cellRect(change.cell);
    const auto placeOf = [&](const Token& token) {
        return change.layer == Layer::Pieces ? pieceRect(token, scene.play()->before().board, change.cell, cell)
                                             : footprintRect(token, cell);
    };
    const bool turnsOver = step.act && (step.act->deed == Deed::Become || step.act->deed == Deed::Recolor);
    if (turnsOver || step.kind == StepKind::Timer || (before.isElement() && before.element == after.element)) {
        const Token& shown = progress < 0.5 ? before : after;
        if (!shown.isCorner()) return;
        const QRectF place = placeOf(shown);
        const PainterScope scope(painter);
        if (turnsOver)
            painter.setTransform(QTransform::fromTranslate(place.center().x(), 0)
                                     .scale(std::abs(1 - 2 * progress), 1)
                                     .translate(-place.center().x(), 0),
                                 true);
        else if (step.kind != StepKind::Timer)
            painter.translate(std::sin(progress * 20) * (1 - progress) * cell.width() * 0.08, 0);
        skin.drawToken(painter, shown, place);
        return;
    }
    drawScaled(painter, skin, before, placeOf(before),
               (1 + 0.15 * phase(progress, 0, 0.25)) * (1 - phase(progress, 0.25, 0.7)));
    if (!before.isEmpty()) paintSparks(painter, cell, tileColor(before.color), phase(progress, 0.25, 1));
    drawScaled(painter, skin, after, placeOf(after),
               QEasingCurve(QEasingCurve::OutBack).valueForProgress(phase(progress, 0.5, 1)));
}

void paintMotion(QPainter& painter, const Scene& scene, const Skin& skin, const Motion& motion, qreal tick) {
    if (!motion.piece->isCorner()) return;
    std::size_t next = 1;
    while (next + 1 < motion.path.size() && motion.path[next].tick <= tick) ++next;
    const Motion::Stop& from = motion.path[next - 1];
    const Motion::Stop& to = motion.path[next];
    const qreal share = to.tick > from.tick ? phase(tick, from.tick, to.tick) : tick < to.tick ? 0 : 1;
    const QRectF start = scene.layout.cellRect(from.cell);
    const QRectF end = scene.layout.cellRect(to.cell);
    const QRectF leaving = pieceRect(*motion.piece, scene.board(), from.cell, start);
    const QRectF arriving = pieceRect(*motion.piece, scene.board(), to.cell, end);
    // A new piece may wait its turn outside, where it is not seen.
    const bool entering = motion.spawned && from.cell == motion.path.front().cell;
    if (entering && to.cell == from.cell) return;
    if (to.portal) {
        drawScaled(painter, skin, *motion.piece, share < 0.5 ? leaving : arriving, std::abs(1 - 2 * share));
    } else if (share > 0 || !entering) {
        const PainterScope scope(painter);
        // A new piece comes out from behind the edge of the cell where it enters.
        if (entering)
            painter.setClipRect(
                (start | end)
                    .translated((end.topLeft() - start.topLeft()) /
                                std::max(1.0, (end.topLeft() - start.topLeft()).manhattanLength()) * scene.layout.cell),
                Qt::IntersectClip);
        skin.drawToken(painter, *motion.piece,
                       {QLineF(leaving.topLeft(), arriving.topLeft()).pointAt(share),
                        leaving.size() + (arriving.size() - leaving.size()) * share});
    }
}

/// Paths round the board run close to its rim.
QPointF pathPoint(const SceneLayout& layout, Cell cell) {
    const QRectF ring = inset(layout.boardRect(), -layout.cell * 0.36);
    const QPointF point = layout.center(cell);
    return {std::clamp(point.x(), ring.left(), ring.right()), std::clamp(point.y(), ring.top(), ring.bottom())};
}

}  // namespace

qreal phase(qreal progress, qreal from, qreal to) {
    return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

void paintMovingLayer(QPainter& painter, const Scene& scene, Layer layer) {
    const PlaySession& play = *scene.play();
    const Step& step = play.step();
    const Skin skin = scene.document.skin();
    Board still = play.before().board;
    for (const Motion& motion : step.motions)
        if (!motion.spawned) still.pieces[motion.path.front().cell] = {};
    for (const Change& change : step.changes) still.layer(change.layer)[change.cell] = {};
    paintLayer(painter, still, layer, scene.layout, skin);

    for (const Change& change : step.changes)
        if (change.layer == layer) paintChange(painter, scene, skin, change, play.progress());
    if (layer == Layer::Cover) paintMarks(painter, still, LayerSet::all(), scene.layout, skin);
    if (layer != Layer::Pieces) return;
    const bool falls = step.kind == StepKind::Fall || step.kind == StepKind::Refill;
    const qreal eased = falls ? std::pow(play.progress(), 1.6)
                              : QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(play.progress());
    const qreal tick = eased * lastTick(step);
    for (const Motion& motion : step.motions) paintMotion(painter, scene, skin, motion, tick);
}

void paintStepMarks(QPainter& painter, const Scene& scene) {
    const PlaySession& play = *scene.play();
    const Step& step = play.step();
    const qreal progress = play.progress();
    if (play.atRest()) return;
    const PainterScope scope(painter);
    paintEffects(painter, scene.layout, scene.document.skin(), step, progress);
    paintBlasts(painter, scene.layout, step.blasts, progress);
    if (step.kind == StepKind::Link && !step.path.empty()) {
        for (const Cell end : {step.path.front(), step.path.back()}) paintOutline(painter, scene, {end}, 0xffd93b);
        paintLinkPath(painter, scene.layout, step.path, 0xffd93b, progress);
    }
    for (const Group& group : step.groups) {
        if (group.cells.empty()) continue;
        painter.strokePath(outlineOf(group.cells, scene.layout, -0.05, 0.25),
                           QPen(faded(tileColor(group.color), 0.8), 2, Qt::DashLine));
        if (group.score == 0) continue;
        const QPointF at = scene.layout.center(group.cells[group.cells.size() / 2]);
        drawFloatingText(painter, at - QPointF(0, scene.layout.cell * 0.25 * (progress - 1)),
                         '+' + numberText(group.score), std::max(13.0, scene.layout.cell * 0.36), Qt::white);
    }
}

void paintLinkPath(QPainter& painter, const SceneLayout& layout, const LinkPath& path, const QColor& color,
                   qreal share) {
    QPolygonF corners;
    qreal length = 0;
    for (const Cell cell : path) {
        const QPointF point = pathPoint(layout, cell);
        if (!corners.isEmpty()) length += (point - corners.last()).manhattanLength();
        corners << point;
    }
    if (corners.isEmpty()) return;
    QPolygonF traced{corners.first()};
    qreal left = length * share;
    for (qsizetype index = 1; index < corners.size() && left > 0; ++index) {
        const QLineF segment(corners[index - 1], corners[index]);
        traced << segment.pointAt(std::min(1.0, left / segment.length()));
        left -= segment.length();
    }
    const qreal width = std::max(2.5, layout.cell * 0.09);
    for (const QPen& pen : {roundPen(faded(0x0d1020, 0.75), width + 3), roundPen(color, width)}) {
        painter.setPen(pen);
        painter.setBrush(pen.color());
        painter.drawPolyline(traced);
        for (const QPointF end : {traced.first(), traced.last()}) painter.drawEllipse(end, width * 0.5, width * 0.5);
    }
}

}  // namespace mw
