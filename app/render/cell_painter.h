#pragma once

#include "app/render/skin.h"

/// How the three layers share one cell, so that each of them stays legible.
namespace mw {

/// The part of a cell's square that a piece takes. Over a floor it leaves a margin, in which the floor shows.
QRectF pieceRect(const Token& piece, const Board& board, Cell cell, const QRectF& square);

/// One layer of a cell. Where it holds `?`, a tile from `dealt` is shown, if that is given and has one.
void paintCellLayer(QPainter& painter, const Board& board, Cell cell, Layer layer, const QRectF& square,
                    const Skin& skin, const Board* dealt = nullptr);

/// What goes over all the layers, since one would hide it: a floor's hits, and a special under a cover.
void paintCellMarks(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square,
                    const Skin& skin);

/// Both, for a cell that is drawn on its own.
void paintCell(QPainter& painter, const Board& board, Cell cell, LayerSet shown, const QRectF& square, const Skin& skin,
               const Board* dealt = nullptr);

}  // namespace mw
