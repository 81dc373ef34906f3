#include "app/canvas/guides.h"

#include "app/render/drawing.h"
#include "app/render/outline.h"
#include "app/tools/ghost.h"

namespace mw {

void paintSelection(QPainter& painter, const Scene& scene) {
    const Region& selection = scene.document.selection();
    if (selection.empty() || scene.play() != nullptr) return;
    painter.fillPath(outlineOf(selection, scene.layout, 0, 0.14), faded(0x8f9bff, 0.22));
    paintOutline(painter, scene, selection, Qt::white, Qt::DashLine);
}

void paintSymmetryAxes(QPainter& painter, const Scene& scene) {
    const Symmetry symmetry = scene.brush().symmetry;
    if (symmetry == Symmetry::None || scene.play() != nullptr) return;
    const QRectF board = inset(scene.layout.boardRect(), -scene.layout.cell * 0.1);
    const QPointF middle = board.center();
    painter.setPen(QPen(faded(0x7fe8ff, 0.75), 1.5, Qt::DashLine));
    if (symmetry == Symmetry::LeftRight || symmetry == Symmetry::Both)
        painter.drawLine(QLineF(middle.x(), board.top(), middle.x(), board.bottom()));
    if (symmetry == Symmetry::TopBottom || symmetry == Symmetry::Both)
        painter.drawLine(QLineF(board.left(), middle.y(), board.right(), middle.y()));
    if (symmetry == Symmetry::Rotational) painter.drawEllipse(middle, scene.layout.cell * 0.6, scene.layout.cell * 0.6);
}

}  // namespace mw
