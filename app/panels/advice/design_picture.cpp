#include "app/panels/advice/design_picture.h"

#include "app/render/picture.h"
#include "core/modes/game.h"

namespace mw {

QImage designPicture(const Level& level, const QString& folder, int side) {
    // A link board's tiles are its shape.
    Board board = linksPairs(level.mode) ? deal(level, previewSeed(level)).board : level.board;
    std::replace(board.pieces.begin(), board.pieces.end(), Token::random(), Token{});
    return levelPicture(Skin(level, folder), board, {side, side});
}

}  // namespace mw
