#include "app/render/cell_painter.h"

#include "app/render/drawing.h"
#include "core/model/footprint.h"

namespace mw {
namespace {

void paintWholeToken(QPainter& painter, const Board& board, Cell cell, Layer layer, const QRectF& square,
                     const Skin& skin, const Board* dealt) {
    const Token& token = board.layer(layer)[cell];
    if (token.isEmpty()) return;
    if (layer == Layer::Floor) {
        skin.drawBody(painter, token, footprintRect(token, square));
    } else if (layer == Layer::Cover) {
        skin.drawToken(painter, token, footprintRect(token, square));
    } else if (token.isRandom() && dealt != nullptr && dealt->contains(cell) && dealt->pieces[cell].isTile()) {
        skin.drawDealt(painter, Token::tile(dealt->pieces[cell].color, token.special).carrying(token.rider()),
                       pieceRect(token, board, cell, square));
    } else {
        skin.drawToken(painter, token, pieceRect(token, board, cell, square));
    }
}

}  // namespace

QRectF footprintRect(const Token& token, const QRectF& square) {
    const qreal side = square.width();
    return {square.topLeft() - QPointF(token.part.column, token.part.row) * side,
            QSizeF(token.width, token.height) * side};
}

QRectF pieceRect(const Token& piece, const Board& board, Cell cell, const QRectF& square) {
    const Cell corner = footprintOf(piece, cell).corner;
    if (!board.contains(corner) || board.floor[corner].isEmpty()) return footprintRect(piece, square);
    // A tile has a margin of its own.
    return inset(footprintRect(piece, square), square.width() * (piece.isElement() ? 0.13 : 0.08));
}

void paintCellLayer(QPainter& painter, const Board& board, Cell cell, Layer layer, const QRectF& square,
                    const Skin& skin, const Board* dealt) {
    if (board.layer(layer)[cell].isCorner()) paintWholeToken(painter, board, cell, layer, square, skin, dealt);
}

void paintCellMarks(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square,
                    const Skin& skin) {
    const auto holds = [&](Layer layer) { return shown.has(layer) && !board.layer(layer)[cell].isEmpty(); };
    if (const Token& piece = board.pieces[cell]; holds(Layer::Cover) && holds(Layer::Pieces) && piece.isCorner())
        skin.drawSpecialOnTop(painter, piece, pieceRect(piece, board, cell, square));
    if (const Token& floor = board.floor[cell]; holds(Layer::Floor) && floor.isCorner())
        skin.drawCount(painter, floor, footprintRect(floor, square));
}

void paintCell(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square, const Skin& skin,
               const Board* dealt) {
    const PainterScope scope(painter);
    if (holdsLarge(board, cell)) painter.setClipRect(square, Qt::IntersectClip);
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover})
        if (shown.has(layer)) paintWholeToken(painter, board, cell, layer, square, skin, dealt);
    paintCellMarks(painter, board, cell, shown, square, skin);
}

bool holdsLarge(const Board& board, Cell cell) {
    return board.pieces[cell].isLarge() || board.floor[cell].isLarge() || board.cover[cell].isLarge();
}

}  // namespace mw
