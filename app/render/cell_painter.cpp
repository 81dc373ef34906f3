#include "app/render/cell_painter.h"

#include "app/render/drawing.h"

namespace mw {

QRectF pieceRect(const Token& piece, const Board& board, Cell cell, const QRectF& square) {
    if (!board.contains(cell) || board.floor[cell].isEmpty()) return square;
    // A tile has a margin of its own.
    return inset(square, square.width() * (piece.isElement() ? 0.13 : 0.08));
}

void paintCellLayer(QPainter& painter, const Board& board, Cell cell, Layer layer, const QRectF& square,
                    const Skin& skin, const Board* dealt) {
    const Token& token = board.layer(layer)[cell];
    if (token.isEmpty()) return;
    if (layer == Layer::Floor)
        skin.drawBody(painter, token, square);
    else if (layer == Layer::Cover)
        skin.drawToken(painter, token, square);
    else if (token.isRandom() && dealt != nullptr && dealt->contains(cell) && dealt->pieces[cell].isTile())
        skin.drawDealt(painter, Token::tile(dealt->pieces[cell].color, token.special),
                       pieceRect(token, board, cell, square));
    else
        skin.drawToken(painter, token, pieceRect(token, board, cell, square));
}

void paintCellMarks(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square,
                    const Skin& skin) {
    const auto holds = [&](Layer layer) { return shown.has(layer) && !board.layer(layer)[cell].isEmpty(); };
    if (const Token& piece = board.pieces[cell]; holds(Layer::Cover) && holds(Layer::Pieces))
        skin.drawSpecialOnTop(painter, piece, pieceRect(piece, board, cell, square));
    if (holds(Layer::Floor)) skin.drawCount(painter, board.floor[cell], square);
}

void paintCell(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square, const Skin& skin,
               const Board* dealt) {
    for (const Layer layer : {Layer::Floor, Layer::Pieces, Layer::Cover})
        if (shown.has(layer)) paintCellLayer(painter, board, cell, layer, square, skin, dealt);
    paintCellMarks(painter, board, cell, shown, square, skin);
}

}  // namespace mw
