#pragma once

#include <optional>

#include "core/base/result.h"
#include "core/model/board.h"

/// Large elements on a board.
namespace mw {

/// The cells of the element that has this token on `cell`.
inline Bounds footprintOf(const Token& token, Cell cell) {
    return {{cell.row - token.part.row, cell.column - token.part.column}, token.width, token.height};
}

/// Writes a token on each of its cells, which are all on the layer.
void lay(Grid<Token>& layer, Cell corner, Token token);

/// Whether the cell's element has all its cells. A hole may cut a piece, which is a design error and no tear.
bool isWhole(const Grid<Token>& layer, Cell cell);

/// Gives each `+` of a layer that was just read to its element. The error names a cell.
std::optional<Error> joinParts(Grid<Token>& layer);
std::optional<Error> joinParts(Board& board);

}  // namespace mw
