#pragma once

#include "app/tools/scene.h"

class QPainter;

namespace mw {

/// Points out a move that can be made on the board shown, with a caption.
void paintSuggestedMove(QPainter& painter, const Scene& scene, const Move& move, const QString& caption,
                        const QColor& color);

/// While a level is edited, numbers its forced moves. In the preview, dims all but the one that is due.
void paintForcedMoves(QPainter& painter, const Scene& scene);

/// Tints and outlines cells that need attention.
void paintMarkedCells(QPainter& painter, const Scene& scene, const std::vector<Cell>& cells, const QColor& color);

}  // namespace mw
