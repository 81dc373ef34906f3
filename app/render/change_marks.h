#pragma once

#include <QColor>

#include "app/render/scene_layout.h"
#include "app/render/skin.h"
#include "core/review/difference.h"

namespace mw {

/// Of all that marks a change on the board, which is dark in both themes.
inline constexpr QColor kChangeColor(0x3c, 0xe6, 0xe0);

/// The names that the editor shows.
Vocabulary editorVocabulary();

/// The changed cells that lie on the new board, or where they were on the old one.
std::vector<Cell> changedCells(const LevelDifference& difference, const Board& board, bool isOld = false);

/// Outlines the cells, and dims the rest of the board.
void paintChangedCells(QPainter& painter, const std::vector<Cell>& cells, const Board& board, const SceneLayout& layout,
                       qreal dimming);
/// Outlines the changed heroes, and the changed enemies of one wave of the new level.
void paintChangedFighters(QPainter& painter, const LevelDifference& difference, const Level& level, int wave,
                          int heroSlots, const SceneLayout& layout);

}  // namespace mw
