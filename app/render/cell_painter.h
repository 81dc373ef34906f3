#pragma once

#include "app/render/skin.h"

/// How the three layers share one cell, so that each of them stays legible.
namespace mw {

/// All the cells of the element that has this token on `square`.
QRectF footprintRect(const Token& token, const QRectF& square);

/// The part of that which a piece takes. Over a floor it leaves a margin, in which the floor shows.
QRectF pieceRect(const Token& piece, const Board& board, Cell cell, const QRectF& square);

/// One layer of a cell. Where it holds `?`, a tile from `dealt` is shown, if that is given and has one. A large
/// element is drawn whole with its top left cell, and so are its marks.
void paintCellLayer(QPainter& painter, const Board& board, Cell cell, Layer layer, const QRectF& square,
                    const Skin& skin, const Board* dealt = nullptr);

/// What goes over all the layers, since one would hide it: a floor's hits, and a special under a cover.
void paintCellMarks(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square,
                    const Skin& skin);

/// Both, for a cell that is drawn on its own, with its share of a large element.
void paintCell(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square, const Skin& skin,
               const Board* dealt = nullptr);

bool holdsLarge(const Board& board, Cell cell);

}  // namespace mw
