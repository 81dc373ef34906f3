#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/model/move.h"
#include "core/model/token.h"

namespace mw {

/// Square needs the `flyers` rule. Group is a blast group or a linked pair, and Specials are those that one tap fires.
enum class Shape : std::uint8_t { Line3, Line4, L, T, Cross, Line5, Square, Group, Specials };
template <>
struct EnumNames<Shape> {
    static constexpr std::array names{"line3", "line4", "L", "T", "cross", "line5", "square", "group", "specials"};
};

/// Tiles that clear together.
struct Group {
    int color = 0;
    Shape shape = Shape::Group;
    std::vector<Cell> cells;  ///< Row by row.
    std::int64_t score = 0;
    Special leaves = Special::None;

    friend bool operator==(const Group&, const Group&) = default;
};

/// The two ends of a link, and the corners between them.
using LinkPath = std::vector<Cell>;

/// What a board allows as it stands.
struct Highlights {
    std::vector<Group> matches;   ///< Swap and battle.
    std::vector<Move> moves;      ///< Swap and battle: every legal swap, its top left cell first.
    std::vector<Group> groups;    ///< Blast: what a tap clears.
    std::vector<Group> specials;  ///< Blast: the specials that a tap fires together.
    std::vector<LinkPath> links;  ///< Link: one for each pair that links.

    friend bool operator==(const Highlights&, const Highlights&) = default;
};

}  // namespace mw
