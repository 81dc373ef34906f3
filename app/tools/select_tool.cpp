#include "app/tools/select_tool.h"

#include "app/render/tr.h"
#include "app/tools/ghost.h"
#include "core/edit/large.h"

namespace mw {
namespace {

bool grabsSelection(const Scene& scene) {
    return holds(scene.document.selection(), scene.cell()) &&
           !scene.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

}  // namespace

Region SelectTool::reach(const Scene& scene, Cell from) const {
    const Board& board = scene.level().board;
    Region cells;
    if (kind_ == Kind::Rectangle)
        cells = boxRegion(from, scene.cell());
    else if (scene.onBoard())
        cells = sameRegion(board, scene.cell(), topInk(board, scene.cell(), scene.document.view().visible()).layer);
    return withWholeElements(mirrored(cells, scene.brush().symmetry, board), board, scene.document.view().editable());
}

void SelectTool::press(const Scene& scene) {
    start_ = scene.cell();
    before_ = scene.document.selection();
    modifiers_ = scene.modifiers;
    moving_ = grabsSelection(scene);
    left_ = false;
    scene.document.beginGesture(Tr::tr("Move selection"));
    drag(scene);
}

void SelectTool::drag(const Scene& scene) {
    left_ = left_ || scene.cell() != start_;
    if (!moving_) {
        const Region cells = reach(scene, start_);
        scene.document.select(modifiers_.testFlag(Qt::ShiftModifier)     ? united(before_, cells)
                              : modifiers_.testFlag(Qt::ControlModifier) ? without(before_, cells)
                                                                         : cells);
        return;
    }
    const int rows = scene.cell().row - start_.row;
    const int columns = scene.cell().column - start_.column;
    const Level& level = scene.document.levelBeforeGesture();
    const CellMap map = [=](Cell cell) { return Cell{cell.row + rows, cell.column + columns}; };
    scene.document.updateGesture(
        scene.cell() == start_ ? level : relocated(level, before_, {map}, scene.document.view().editable()));
    scene.document.select(shifted(before_, rows, columns));
}

void SelectTool::release(const Scene& scene) {
    if (moving_ && !left_) scene.document.select(reach(scene, start_));
}

void SelectTool::paint(QPainter& painter, const Scene& scene, bool pressed) const {
    if (!pressed && !grabsSelection(scene)) paintOutline(painter, scene, reach(scene, scene.cell()));
    if (pressed && !moving_ && kind_ == Kind::Rectangle) paintSizeLabel(painter, scene, start_, scene.cell());
}

Qt::CursorShape SelectTool::cursor(const Scene& scene) const {
    return grabsSelection(scene) ? Qt::SizeAllCursor : Qt::CrossCursor;
}

QString SelectTool::hint(const Scene& /*scene*/) const {
    return Tr::tr("Shift adds · Ctrl takes away · Drag a selection to move it · Right-click for more");
}

}  // namespace mw
