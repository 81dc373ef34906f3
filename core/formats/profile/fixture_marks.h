#pragma once

#include "core/formats/profile/cell_meaning.h"

/// Fixtures as marks on single cells, which is how the codes of a game state them.
namespace mw::gamefile {

/// Its one spelling.
Result<std::string> parseMark(std::string_view mark, const Level& level);
void addMarks(const Level& level, Grid<CellFacts>& facts);
void addFixtures(const Grid<CellFacts>& facts, const Level& level, Board& board);

}  // namespace mw::gamefile
