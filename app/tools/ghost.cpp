#include "app/tools/ghost.h"

#include "app/render/art.h"
#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/render/theme.h"
#include "app/render/tr.h"

namespace mw {
namespace {

/// Whether a highlight is telling of the tile under the pointer, which must then stay in sight.
bool isExplained(const Scene& scene) {
    const Highlights& found = scene.highlights();
    const Cell cell = scene.cell();
    return std::any_of(found.groups.begin(), found.groups.end(),
                       [&](const Group& it) { return holds(it.cells, cell); }) ||
           std::any_of(found.links.begin(), found.links.end(),
                       [&](const LinkPath& it) { return it.front() == cell || it.back() == cell; });
}

}  // namespace

void paintGhost(QPainter& painter, const Scene& scene, const Level& result, const Region& region) {
    const Theme& theme = currentTheme();
    const Skin skin(result, scene.document.file().folder());
    const Board& board = result.board;
    // A large element that is painted over goes whole, also outside the region.
    Region changed = board.pieces.cells();
    std::erase_if(changed, [&](Cell cell) {
        return std::all_of(kLayers.begin(), kLayers.end(),
                           [&](Layer layer) { return board.layer(layer)[cell] == scene.board().layer(layer)[cell]; });
    });
    const Board& dealt = scene.document.analysis().deal.board;
    for (const Cell cell : changed) {
        QRectF rect = scene.layout.cellRect(cell);
        if (cell == scene.cell() && changed.size() <= 4 && !holdsLarge(board, cell) && isExplained(scene))
            rect.setTopLeft(rect.center());
        drawCard(painter, rect, holdsLarge(board, cell) ? 0 : rect.width() * 0.1,
                 faded(board.pieces[cell].isHole() ? theme.backdrop : theme.otherCell, 0.92));
        const bool staysDealt = board.pieces[cell] == scene.board().pieces[cell];
        painter.setOpacity(0.8);
        paintCell(painter, board, cell, scene.document.view().visible(), rect, skin, staysDealt ? &dealt : nullptr);
        painter.setOpacity(1);
    }
    paintOutline(painter, scene, region);
}

void paintMisfit(QPainter& painter, const Scene& scene, const Region& region) {
    painter.fillPath(outlineOf(region, scene.layout, 0, 0.14), faded(darkTheme().bad, 0.4));
    paintOutline(painter, scene, region, darkTheme().bad, Qt::DashLine);
}

void paintOutline(QPainter& painter, const Scene& scene, const Region& region, const QColor& color,
                  Qt::PenStyle style) {
    if (region.empty()) return;
    const auto stroke = [&](QPainter& target) {
        const QPainterPath path = outlineOf(region, scene.layout, 0, 0.14);
        target.strokePath(path, QPen(faded(0x0d1020, 0.55), 4));
        target.strokePath(path, QPen(color, 2, style));
    };
    if (region.size() > 1 || style != Qt::SolidLine) return stroke(painter);
    drawCached(painter, "#outline" + QString::number(color.rgba()), inset(scene.layout.cellRect(region.front()), -3),
               stroke);
}

void paintSizeLabel(QPainter& painter, const Scene& scene, Cell from, Cell to) {
    const QString text =
        Tr::tr("%1 × %2").arg(std::abs(to.column - from.column) + 1).arg(std::abs(to.row - from.row) + 1);
    drawPill(painter, scene.point() + QPointF(38, 26), text, 12, faded(Qt::white, 0.4));
}

}  // namespace mw
