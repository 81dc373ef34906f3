#pragma once

#include <string>
#include <string_view>

#include "core/base/result.h"
#include "core/edit/reshape.h"

namespace mw {

/// A piece cut out of a level, for the clipboard and for stamps.
struct Block {
    Level level;   ///< Just large enough, with the mode and the elements that its tokens need.
    Region cells;  ///< Those of its board that belong to it.

    friend bool operator==(const Block&, const Block&) = default;
};

/// `region` is on the board and not empty.
Block copied(const Level& level, const Region& region);
Block transformed(Block block, Transform transform);

/// Puts the block's top left on `corner`. Elements that the level lacks come along, under a new name where it has
/// theirs on another layer. Tokens are fitted to its mode.
Level pasted(Level level, const Block& block, Cell corner, LayerSet layers = LayerSet::all(),
             Symmetry symmetry = Symmetry::None);

/// The block's elements that a paste leaves out, since the level defines as many as it may.
std::vector<std::string> elementsWithoutRoom(Level level, const Block& block);

/// Tab-separated, for spreadsheets. A cell's layers are joined by `|`, and a cell outside the block is blank.
std::string toTable(const Block& block);
/// Reads that, by the mode and the elements of `level`. Text without tabs is split at spaces.
Result<Block> parseTable(std::string_view text, const Level& level);

}  // namespace mw
