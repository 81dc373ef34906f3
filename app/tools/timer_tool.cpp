#include "app/tools/timer_tool.h"

#include "app/render/cell_painter.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "core/edit/timers.h"

namespace mw {
namespace {

struct Dial {
    Layer layer;
    QRectF square;
};

std::optional<Dial> dialUnderPointer(const Scene& scene) {
    if (scene.play() != nullptr || !scene.onBoard()) return std::nullopt;
    const Cell cell = scene.cell();
    const QRectF square = scene.layout.cellRect(cell);
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover}) {
        const Token& token = scene.board().layer(layer)[cell];
        const QRectF place =
            layer == Layer::Pieces ? pieceRect(token, scene.board(), cell, square) : footprintRect(token, square);
        const std::optional<QRectF> dial = scene.document.skin().countdownRect(token, place);
        // The middle of a cell, where the keyboard points, is left to the chosen tool.
        if (dial && scene.document.view().editable().has(layer) &&
            QLineF(dial->center(), scene.point()).length() < dial->width() * 0.42)
            return Dial{layer, *dial};
    }
    return std::nullopt;
}

}  // namespace

bool TimerTool::claims(const Scene& scene) const {
    return scene.brush().tool != "eraser" && dialUnderPointer(scene).has_value();
}

void TimerTool::press(const Scene& scene) {
    cell_ = scene.cell();
    layer_ = dialUnderPointer(scene).value_or(Dial{}).layer;
    startHeight_ = scene.point().y();
    dragged_ = false;
    scene.document.beginGesture(Tr::tr("Change timer"));
}

void TimerTool::wind(const Scene& scene, int by) const {
    const Level& level = scene.document.levelBeforeGesture();
    const int moves = level.board.layer(layer_)[cell_].countdown() + by;
    scene.document.updateGesture(
        by == 0 ? level : withTimers(level, mirrored({cell_}, scene.brush().symmetry, level.board), moves, {layer_}));
}

void TimerTool::drag(const Scene& scene) {
    constexpr qreal kPixelsAMove = 10;
    const int by = static_cast<int>((startHeight_ - scene.point().y()) / kPixelsAMove);
    dragged_ = dragged_ || by != 0;
    if (dragged_) wind(scene, by);
}

void TimerTool::release(const Scene& scene) {
    if (!dragged_) wind(scene, scene.modifiers.testFlag(Qt::ShiftModifier) ? -1 : 1);
}

void TimerTool::paint(QPainter& painter, const Scene& scene, bool pressed) const {
    if (const std::optional<Dial> dial = dialUnderPointer(scene); dial && !pressed)
        drawCard(painter, inset(dial->square, -2), dial->square.width(), Qt::NoBrush, QPen(Qt::white, 2));
}

QString TimerTool::hint(const Scene& /*scene*/) const {
    return Tr::tr("Drag up or down to set this timer · Click adds a move · Shift-click takes one");
}

}  // namespace mw
