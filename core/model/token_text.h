#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/model/level.h"

namespace mw {

/// Reads a token in any letter case, by the mode and the elements of `level`. An error says what would be right.
Result<Token> parseToken(std::string_view text, const Level& level, Layer layer = Layer::Pieces);

/// The canonical spelling, which leaves out an element's default hits.
std::string toText(const Token& token, const Level& level);

/// One row of a layer, with a space between its cells.
std::string rowText(const Grid<Token>& layer, int row, const Level& level);

}  // namespace mw
