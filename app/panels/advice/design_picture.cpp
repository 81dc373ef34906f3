#include "app/panels/advice/design_picture.h"

#include <QPainter>

#include "app/render/outline.h"
#include "app/render/picture.h"
#include "app/render/scene_layout.h"
#include "core/modes/game.h"

namespace mw {

QImage designPicture(const Level& level, const QString& folder, int side, const Region& marked) {
    // A link board's tiles are its shape.
    Board board = linksPairs(level.mode) ? deal(level, previewSeed(level)).board : level.board;
    std::replace(board.pieces.begin(), board.pieces.end(), Token::random(), Token{});
    QImage picture = levelPicture(Skin(level, folder), board, {side, side});
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const SceneLayout layout = SceneLayout::fitted(level, picture.rect().adjusted(1, 1, -1, -1));
    painter.strokePath(outlineOf(marked, layout, 0, 0.2), QPen(Qt::white, side / 36.0));
    painter.end();
    return picture;
}

}  // namespace mw
