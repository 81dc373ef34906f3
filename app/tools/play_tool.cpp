#include "app/tools/play_tool.h"

#include "app/render/drawing.h"
#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/tools/ghost.h"

namespace mw {
namespace {

/// Before the second click, says what stands between the chosen tile and another of its kind.
void paintLinkRefusal(QPainter& painter, const Scene& scene, Cell first) {
    const std::optional<Refusal> refusal = scene.play()->game().refusal(Move::pair(first, scene.cell()));
    if (refusal != Refusal::TooManyBends && refusal != Refusal::Enclosed) return;
    paintOutline(painter, scene, {scene.cell()}, darkTheme().bad);
    drawPill(painter, scene.layout.center(scene.cell()) - QPointF(0, scene.layout.cell / 2 + 12),
             refusal == Refusal::Enclosed ? Tr::tr("No open path") : Tr::tr("More than two bends"), 12,
             darkTheme().bad);
}

}  // namespace

Cell draggedNeighbor(const Scene& scene, Cell from) {
    const QPointF way = scene.point() - scene.layout.center(from);
    if (std::abs(way.x()) > std::abs(way.y())) return neighbor(from, way.x() > 0 ? Direction::Right : Direction::Left);
    return neighbor(from, way.y() > 0 ? Direction::Down : Direction::Up);
}

bool tryMove(const Scene& scene, const Move& move) {
    const std::optional<Refusal> refusal = scene.play()->play(move);
    const QString sentence = linksPairs(scene.level().mode) ? Tr::tr("No link: %1.") : Tr::tr("Not a move: %1.");
    if (refusal) emit scene.workspace.notice(sentence.arg(QString::fromStdString(describe(*refusal))));
    return !refusal;
}

std::optional<Cell> PlayTool::chosen(const Scene& scene) const {
    return scene.play() == session_ && scene.play()->position() == position_ ? chosen_ : std::nullopt;
}

void PlayTool::press(const Scene& scene) {
    // A click during an animation first brings the picture to the board on which the move will be made.
    scene.play()->settle();
    const std::optional<Cell> first = chosen(scene);
    chosen_.reset();
    const Cell cell = scene.cell();
    if (!scene.onBoard() || first == cell) return;
    const Mode mode = scene.level().mode;
    if (tapsGroups(mode)) {
        tryMove(scene, Move::tap(cell));
        return;
    }
    if (first && (linksPairs(mode) || wallBetween(*first, cell))) {
        if (tryMove(scene, Move::pair(*first, cell)) || !linksPairs(mode)) return;
    }
    const Token& piece = scene.board().pieces[cell];
    if (piece.isEmpty() || piece.isHole()) return;
    chosen_ = cell;
    session_ = scene.play();
    position_ = scene.play()->position();
}

void PlayTool::drag(const Scene& scene) {
    if (!swapsTiles(scene.level().mode)) return;
    const std::optional<Cell> first = chosen(scene);
    if (!first || scene.cell() == *first) return;
    chosen_.reset();
    tryMove(scene, Move::pair(*first, draggedNeighbor(scene, *first)));
}

void PlayTool::release(const Scene& scene) {
    // Only now is it plain that a press on a special was no drag.
    const std::optional<Cell> cell = chosen(scene);
    if (!cell || scene.play()->game().refusal(Move::tap(*cell))) return;
    chosen_.reset();
    tryMove(scene, Move::tap(*cell));
}

bool PlayTool::cancel() {
    return std::exchange(chosen_, std::nullopt).has_value();
}

void PlayTool::paint(QPainter& painter, const Scene& scene, bool /*pressed*/) const {
    if (!scene.play()->atRest() || scene.play()->shown().status != Status::Playing) return;
    if (scene.onBoard() && !tapsGroups(scene.level().mode) && !scene.board().pieces[scene.cell()].isHole())
        paintOutline(painter, scene, {scene.cell()}, QColor(255, 255, 255, 110));
    if (const std::optional<Cell> first = chosen(scene)) {
        paintOutline(painter, scene, {*first}, 0xffd93b);
        if (linksPairs(scene.level().mode)) paintLinkRefusal(painter, scene, *first);
    }
}

QString PlayTool::hint(const Scene& scene) const {
    if (swapsTiles(scene.level().mode) && scene.level().rules.tapFires)
        return Tr::tr("Drag a tile onto its neighbour, or click a special · Comma and full stop step · Escape leaves");
    if (swapsTiles(scene.level().mode))
        return Tr::tr("Drag a tile onto its neighbour · Comma and full stop step · Escape leaves");
    return tapsGroups(scene.level().mode)
               ? Tr::tr("Click a group · Comma and full stop step · Escape leaves")
               : Tr::tr("Click two tiles of a kind · Comma and full stop step · Escape leaves");
}

}  // namespace mw
