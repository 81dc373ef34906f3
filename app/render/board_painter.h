#pragma once

#include "app/render/scene_layout.h"
#include "app/render/skin.h"
#include "app/render/theme.h"

namespace mw {

/// The cells that are not holes.
std::vector<Cell> groundCells(const Board& board);

/// The rim and the chequered cells, shaped around the holes.
void paintGround(QPainter& painter, const Board& board, const SceneLayout& layout, const Skin& skin,
                 const Theme& theme);

/// The layers, and then the marks over them all: see cell_painter.h.
void paintLayer(QPainter& painter, const Board& board, Layer layer, const SceneLayout& layout, const Skin& skin,
                const Board* dealt = nullptr);
void paintMarks(QPainter& painter, const Board& board, LayerSet shown, const SceneLayout& layout, const Skin& skin);

/// All of them but the conveyors' belts, turned by the gravity of `level`. Portals are numbered from `firstPortal`.
void paintFixtures(QPainter& painter, const Board& board, const SceneLayout& layout, const Level& level,
                   int firstPortal = 1);
/// A dashed curve between the ends of each portal.
void paintPortalWays(QPainter& painter, const std::vector<Portal>& portals, const SceneLayout& layout,
                     const Level& level, int firstPortal = 1);
QLineF wallLine(const Wall& wall, const SceneLayout& layout);

}  // namespace mw
