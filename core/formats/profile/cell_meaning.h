#pragma once

#include <array>
#include <optional>
#include <set>

#include "core/base/result.h"
#include "core/model/level.h"

/// What a code of a game's file means is a list of words:
///
///     ? # 2+bomb crate:2 ice                  a token of any layer
///     +bomb +fuse                             added to the cell's tile
///     @hits:2 @floor-hits:2 @cover-hits:2     the hits of the element on that layer
///     @exit @spawner @spawner:?*9,acorn       with its choices and their weights
///     @wall:right @gravity:left @belt:up
///     @portal-in:1 @portal-out:1              without numbers they pair up row by row
namespace mw::gamefile {

/// All that is on one cell.
struct CellFacts {
    std::array<Token, 3> tokens;  ///< In the order of kLayers.
    std::set<std::string> marks;  ///< Its fixtures, as a meaning spells them, without the `@`.

    friend bool operator==(const CellFacts&, const CellFacts&) = default;
};

struct CellMeaning {
    std::array<std::optional<Token>, 3> tokens;
    std::optional<Token> added;  ///< A `?` with the special or the rider that the cell's tile gets.
    std::array<int, 3> hits{};
    std::set<std::string> marks;
};

Result<CellMeaning> parseMeaning(std::string_view words, const Level& level);

/// Later codes win, except that a hole stays one and a `?` hides no other piece.
CellFacts combine(const std::vector<const CellMeaning*>& meanings, const CellMeaning& usual);

/// 0 if they are the same, and the more the worse `got` stands in for `wanted`.
int mismatch(const CellFacts& wanted, const CellFacts& got);

/// A wall is a mark on both its sides.
Grid<CellFacts> factsOf(const Level& level);
/// A large element covers its cells from the first one, whatever they said.
Board boardOf(const Grid<CellFacts>& facts, const Level& level);

}  // namespace mw::gamefile
