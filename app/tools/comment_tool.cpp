#include "app/tools/comment_tool.h"

#include "app/render/comment_pins.h"
#include "app/render/drawing.h"
#include "app/render/tr.h"
#include "core/edit/comments.h"

namespace mw {

std::optional<Cell> cellToComment(const Scene& scene) {
    if (scene.play() != nullptr) return std::nullopt;
    // On a small cell a pin reaches the middle, which is left to the chosen tool.
    const bool isCentral = QLineF(scene.layout.center(scene.cell()), scene.point()).length() < scene.layout.cell * 0.25;
    if (scene.workspace.option(CommentTool::kShown) && !isCentral)
        for (const Comment& comment : scene.level().comments)
            if (scene.level().board.contains(comment.cell) &&
                commentPinRect(scene.layout, comment.cell).contains(scene.point()))
                return comment.cell;
    return scene.brush().tool == "comment" && scene.onBoard() ? std::optional(scene.cell()) : std::nullopt;
}

void paintCommentTarget(QPainter& painter, const Scene& scene, Cell cell) {
    drawCard(painter, inset(scene.layout.cellRect(cell), 1), scene.layout.cell * 0.14, Qt::NoBrush,
             QPen(kCommentColor, 2));
    painter.setOpacity(commentAt(scene.level(), cell).empty() ? 0.6 : 1);
    paintCommentPin(painter, commentPinRect(scene.layout, cell));
}

bool CommentTool::claims(const Scene& scene) const {
    return cellToComment(scene).has_value();
}

void CommentTool::release(const Scene& scene) {
    if (const std::optional<Cell> cell = cellToComment(scene)) open_(*cell);
}

void CommentTool::paint(QPainter& painter, const Scene& scene, bool /*pressed*/) const {
    if (const std::optional<Cell> cell = cellToComment(scene)) paintCommentTarget(painter, scene, *cell);
}

Qt::CursorShape CommentTool::cursor(const Scene& scene) const {
    return claims(scene) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

QString CommentTool::hint(const Scene& scene) const {
    const std::optional<Cell> cell = cellToComment(scene);
    return cell && !commentAt(scene.level(), *cell).empty() ? Tr::tr("Click to edit or remove this comment")
                                                            : Tr::tr("Click a cell to pin a comment to it");
}

}  // namespace mw
