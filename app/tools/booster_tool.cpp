#include "app/tools/booster_tool.h"

#include "app/render/theme.h"
#include "app/render/tr.h"
#include "app/tools/ghost.h"
#include "app/tools/play_tool.h"

namespace mw {

bool canUseBooster(const Document& document, BoosterType type) {
    if (document.play() == nullptr) return false;
    const Standing& now = document.play()->shown();
    return boostersLeft(document.level(), now, type) > 0 &&
           (type == BoosterType::Extra ? ranOut(now.loss) : now.status == Status::Playing);
}

void BoosterTool::choose(const Scene& scene, BoosterType type) {
    const bool putsBack = chosen_ == type;
    cancel();
    if (putsBack) return;
    scene.play()->settle();
    if (type == BoosterType::Extra) {
        tryMove(scene, Move::extra(findBooster(scene.level(), type)->moves));
    } else if (type == BoosterType::Shuffle || type == BoosterType::Hint) {
        tryMove(scene, Move::boost(type));
    } else if (canUseBooster(scene.document, type)) {
        chosen_ = type;
        moment_ = {scene.play()->revision(), scene.play()->position()};
    }
    changed_();
}

void BoosterTool::follow(const PlaySession* play) {
    if (play == nullptr || moment_ != std::pair(play->revision(), play->position())) cancel();
}

void BoosterTool::press(const Scene& scene) {
    if (!chosen_ || !scene.onBoard()) return;
    const std::optional<Cell> first = std::exchange(first_, std::nullopt);
    if (chosen_ != BoosterType::Switch)
        tryMove(scene, Move::boost(*chosen_, scene.cell()));
    else if (first && wallBetween(*first, scene.cell()))
        tryMove(scene, Move::boost(*chosen_, *first, scene.cell()));
    else if (first != scene.cell())
        first_ = scene.cell();
}

void BoosterTool::drag(const Scene& scene) {
    if (!first_ || scene.cell() == *first_) return;
    const Cell first = *std::exchange(first_, std::nullopt);
    tryMove(scene, Move::boost(BoosterType::Switch, first, draggedNeighbor(scene, first)));
}

bool BoosterTool::cancel() {
    first_.reset();
    if (!std::exchange(chosen_, std::nullopt)) return false;
    changed_();
    return true;
}

void BoosterTool::paint(QPainter& painter, const Scene& scene, bool /*pressed*/) const {
    constexpr QRgb kAimColor = 0xffd93b;
    if (first_) paintOutline(painter, scene, {*first_}, kAimColor);
    if (!chosen_ || !scene.onBoard()) return;
    const Cell cell = scene.cell();
    const Board& board = scene.board();
    const Region reach = chosen_ == BoosterType::Row ? boxRegion({cell.row, 0}, {cell.row, board.width() - 1})
                         : chosen_ == BoosterType::Column
                             ? boxRegion({0, cell.column}, {board.height() - 1, cell.column})
                             : Region{cell};
    paintOutline(painter, scene, reach, kAimColor, Qt::DashLine);
}

QString BoosterTool::hint(const Scene& scene) const {
    if (!chosen_) return PlayTool().hint(scene);  // It has been used, and the button is still down.

    return chosen_ == BoosterType::Switch ? Tr::tr("Drag a tile onto its neighbour. It needs no match · Escape cancels")
                                          : Tr::tr("Click where the booster hits · Escape cancels");
}

}  // namespace mw
