#include "app/canvas/belt_painter.h"

#include <QEasingCurve>

#include "app/render/board_painter.h"
#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/flow_painter.h"

namespace mw {
namespace {

/// How far the conveyor has got in the shown step, in cells. Nothing for one that stands still.
std::optional<qreal> travelOf(const Conveyor& conveyor, const PlaySession* play) {
    if (play == nullptr || play->progress() >= 1 || play->step().kind != StepKind::Convey) return std::nullopt;
    const std::vector<Cell>& cells = conveyor.cells;
    for (const Motion& motion : play->step().motions)
        if (std::find(cells.begin(), cells.end(), motion.path.front().cell) != cells.end())
            return QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(play->progress());
    return std::nullopt;
}

/// What jumps goes out behind one gate as it comes in from behind the other.
void paintLoad(QPainter& painter, const Scene& scene, const Conveyor& conveyor, const Board& load, Layer layer,
               qreal travel) {
    const SceneLayout& layout = scene.layout;
    const Skin skin = scene.document.skin();
    const std::vector<BeltCell> belt = beltCellsOf(conveyor);
    for (std::size_t index = 0; index < belt.size(); ++index) {
        const BeltCell& from = belt[index];
        const BeltCell& to = belt[(index + 1) % belt.size()];
        const auto paintOver = [&](Cell cell, QPointF offset) {
            const PainterScope scope(painter);
            if (from.jumps) painter.setClipRect(layout.cellRect(cell), Qt::IntersectClip);
            const QRectF square = layout.cellRect(cell).translated(offset);
            paintCellLayer(painter, load, from.cell, layer, square, skin);
            if (layer == Layer::Cover)
                paintCellMarks(painter, load, from.cell, {Layer::Pieces, Layer::Cover}, square, skin);
        };
        paintOver(from.cell, stepToward(from.out, layout) * travel);
        if (from.jumps) paintOver(to.cell, stepToward(to.in, layout) * (travel - 1));
    }
}

}  // namespace

void paintBelts(QPainter& painter, const Scene& scene) {
    for (const Conveyor& conveyor : scene.level().board.conveyors)
        paintBelt(painter, conveyor, scene.layout, travelOf(conveyor, scene.play()).value_or(0));
}

void paintConveyedLayer(QPainter& painter, const Scene& scene, Layer layer) {
    const Board& before = scene.play()->before().board;
    const Skin skin = scene.document.skin();
    Board still = before;
    for (const Conveyor& conveyor : before.conveyors)
        if (travelOf(conveyor, scene.play()))
            for (const Cell cell : conveyor.cells) still.pieces[cell] = still.cover[cell] = {};
    paintLayer(painter, still, layer, scene.layout, skin);
    if (layer == Layer::Floor) return;
    for (const Conveyor& conveyor : before.conveyors)
        if (const std::optional<qreal> travel = travelOf(conveyor, scene.play()))
            paintLoad(painter, scene, conveyor, before, layer, *travel);
    if (layer == Layer::Cover) paintMarks(painter, still, LayerSet::all(), scene.layout, skin);
}

}  // namespace mw
