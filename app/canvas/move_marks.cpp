#include "app/canvas/move_marks.h"

#include "app/canvas/step_painter.h"
#include "app/render/board_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/tr.h"

namespace mw {
namespace {

constexpr QRgb kForcedColor = 0x6fd3ff;

/// For a tap, its whole group.
Region cellsOfMove(const Scene& scene, const Move& move) {
    if (!move.hasCells()) return {};
    for (const auto* groups : {&scene.highlights().groups, &scene.highlights().specials})
        for (const Group& group : *groups)
            if (holds(group.cells, move.from)) return group.cells;
    return clipped(toRegion({move.from, move.to}), scene.board());
}

}  // namespace

void paintSuggestedMove(QPainter& painter, const Scene& scene, const Move& move, const QString& caption,
                        const QColor& color) {
    if (move.kind == Move::Kind::Skill) {
        const QRectF hero = scene.fighterRect({true, move.hero});
        drawCard(painter, hero, scene.layout.cell * 0.14, Qt::NoBrush, QPen(color, 3));
        drawPill(painter, {hero.center().x(), hero.top()}, caption, 12, color);
        return;
    }
    const Region cells = cellsOfMove(scene, move);
    if (cells.empty()) return;
    paintMarkedCells(painter, scene, cells, color);
    for (const LinkPath& path : scene.highlights().links)
        if (toRegion({path.front(), path.back()}) == cells) paintLinkPath(painter, scene.layout, path, color);
    const bool across = swapsTiles(scene.level().mode) && move.from.row == move.to.row;
    drawPill(painter,
             scene.layout.center(cells.front()) + QPointF(across ? 0.5 : 0, -0.5) * scene.layout.cell - QPointF(0, 8),
             caption, 12, color);
}

void paintForcedMoves(QPainter& painter, const Scene& scene) {
    const std::vector<Move>& moves = scene.level().script.moves;
    const PlaySession* play = scene.play();
    const SceneLayout& layout = scene.layout;
    if (play == nullptr) {
        // The last first, so that of two in one place the earlier shows.
        for (auto index = std::ssize(moves) - 1; index >= 0; --index) {
            const Move& move = moves[index];
            if (!move.hasCells()) continue;
            const QLineF line(layout.center(move.from), layout.center(move.to));
            painter.setPen(roundPen(faded(kForcedColor, 0.85), std::max(2.0, layout.cell * 0.06)));
            painter.drawLine(line);
            drawPill(painter, line.center(), QString::number(index + 1), std::max(9.0, layout.cell * 0.22),
                     kForcedColor);
        }
        return;
    }
    if (!play->atRest() || play->shown().status != Status::Playing) return;
    const std::optional<Move> move = play->game().forcedMove();
    if (!move) return;
    painter.fillPath(outlineOf(without(groundCells(scene.board()), cellsOfMove(scene, *move)), layout, 0, 0.14),
                     faded(0x0d1020, 0.55));
    paintSuggestedMove(painter, scene, *move,
                       Tr::tr("Forced move %1 of %2").arg(play->turnAt(play->position()) + 1).arg(moves.size()),
                       kForcedColor);
}

void paintMarkedCells(QPainter& painter, const Scene& scene, const std::vector<Cell>& cells, const QColor& color) {
    const QPainterPath shape = outlineOf(clipped(toRegion(cells), scene.board()), scene.layout, -0.02, 0.16);
    painter.fillPath(shape, faded(color, 0.2));
    painter.strokePath(shape, QPen(faded(0x0d1020, 0.7), 5.5));
    painter.strokePath(shape, QPen(color, 3));
}

}  // namespace mw
