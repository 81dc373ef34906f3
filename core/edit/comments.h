#pragma once

#include "core/model/level.h"

namespace mw {

/// All that is pinned to the cell, a line a comment. A moved selection may bring a second one.
std::string commentAt(const Level& level, Cell cell);
/// The cells that have one, row by row. Release 1.0 may have cropped the board from under some.
std::vector<Cell> commentedCells(const Level& level);

/// Replaces what is pinned to the cell, and an empty text removes it. A level that is full gets no new one.
Level withComment(Level level, Cell cell, const std::string& text);

/// Those whose cell is gone go with it.
std::vector<Comment> mappedComments(const Level& level, const CellMap& map);

}  // namespace mw
