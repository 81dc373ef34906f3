#include "app/canvas/scene_painter.h"

#include "app/canvas/belt_painter.h"
#include "app/canvas/step_painter.h"
#include "app/canvas/strike_painter.h"
#include "app/render/art.h"
#include "app/render/battle_painter.h"
#include "app/render/board_painter.h"
#include "app/render/drawing.h"
#include "app/render/words.h"

namespace mw {
namespace {

/// A battle has the names of its lines where the numbers of the columns would be.
void paintRulers(QPainter& painter, const SceneLayout& layout, Mode mode) {
    const bool columns = !hasCombat(mode);
    const QColor color = currentTheme().muted;
    const QFont font = sizedFont(10);
    const int stride = layout.cell < 16 ? 2 : 1;
    const qreal away = layout.cell * (linksPairs(mode) ? 0.4 : 0.11) + 10;  // Clear of paths round the board.
    // Painting holes redraws the rulers at every cell.
    const auto drawNumber = [&](int number, QPointF center) {
        const QString text = QString::number(number);
        const QRectF square = squareAt(center, 20);
        drawCached(painter, "#ruler" + color.name() + text, square,
                   [&](QPainter& label) { drawLabel(label, square, text, font, color, Qt::AlignHCenter); });
    };
    for (int row = 0; row < layout.rows; row += stride)
        drawNumber(row, {layout.origin.x() - away - 1, layout.center({row, 0}).y()});
    if (!columns)
        for (const Line line : {Line::Near, Line::Middle, Line::Far})
            drawLabel(painter,
                      {layout.origin.x() - away - 76, layout.laneRect(line).top(), 80, layout.laneRect(line).height()},
                      lineName(line), font, color, Qt::AlignRight);
    for (int column = 0; columns && column < layout.columns; column += stride)
        drawNumber(column, {layout.center({0, column}).x(), layout.origin.y() - away});
}

}  // namespace

void ScenePainter::paintBackground(QPainter& painter, const Scene& scene, QSize size) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    const Skin skin = scene.document.skin();
    GroundKey key{scene.layout,
                  size * ratio + QSize(1, 1),
                  &currentTheme(),
                  scene.level().mode,
                  scene.play() == nullptr,
                  groundCells(scene.level().board),
                  skin.cellArt(),
                  artEdition()};
    if (key != groundKey_) {
        if (ground_.size() != key.pixels) ground_ = QImage(key.pixels, QImage::Format_RGB32);
        ground_.setDevicePixelRatio(ratio);
        ground_.fill(key.theme->backdrop);
        QPainter ground(&ground_);
        ground.setRenderHint(QPainter::Antialiasing);
        paintGround(ground, scene.level().board, scene.layout, skin, *key.theme);
        if (hasCombat(key.mode)) paintLanes(ground, scene.layout, *key.theme);
        if (key.rulers) paintRulers(ground, scene.layout, key.mode);
        groundKey_ = std::move(key);
    }
    painter.drawImage(0, 0, ground_);
}

void ScenePainter::paintOverlays(QPainter& painter, const Scene& scene, Depth depth) const {
    for (const auto& overlay : overlays_) {
        if (overlay.first != depth) continue;
        const PainterScope scope(painter);
        overlay.second(painter, scene);
    }
}

void ScenePainter::paint(QPainter& painter, const Scene& scene, QSize size, const std::function<void()>& paintTool) {
    paintBackground(painter, scene, size);
    const Skin skin = scene.document.skin();
    const PlaySession* play = scene.play();
    const bool moving = play != nullptr && play->progress() < 1;
    const LayerSet shown = play != nullptr ? LayerSet::all() : scene.document.view().visible();
    paintBelts(painter, scene);
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover}) {
        if (layer == Layer::Pieces) paintOverlays(painter, scene, Depth::UnderPieces);
        if (moving && play->step().kind == StepKind::Convey)
            paintConveyedLayer(painter, scene, layer);
        else if (moving)
            paintMovingLayer(painter, scene, layer);
        else if (shown.has(layer))
            paintLayer(painter, scene.board(), layer, scene.layout, skin, &scene.document.analysis().deal.board);
    }
    if (!moving) paintMarks(painter, scene.board(), shown, scene.layout, skin);
    paintFixtures(painter, scene.level().board, scene.layout, scene.level());
    if (hasCombat(scene.level().mode)) paintBattle(painter, scene);
    paintOverlays(painter, scene, Depth::OverPieces);
    {
        const PainterScope scope(painter);
        paintTool();
    }
    if (play != nullptr && play->position() > 0) {
        paintStepMarks(painter, scene);
        paintStrikes(painter, scene);
    }
    paintOverlays(painter, scene, Depth::Top);
}

}  // namespace mw
