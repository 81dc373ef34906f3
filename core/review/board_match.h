#pragma once

#include "core/model/level.h"

/// Tells which rows and columns of a resized board are which of the old one.
namespace mw::review {

struct AxisMap {
    std::vector<std::optional<int>> to;  ///< For each old row or column, its new number.
    int size = 0;

    static AxisMap unchanged(int size);
    bool isUnchanged() const { return *this == unchanged(size); }
    AxisMap inverse() const;
    AxisMap then(const AxisMap& next) const;

    friend bool operator==(const AxisMap&, const AxisMap&) = default;
};

struct BoardMap {
    AxisMap rows;
    AxisMap columns;

    std::optional<Cell> operator()(Cell cell) const;
    BoardMap inverse() const { return {rows.inverse(), columns.inverse()}; }
};

/// Of all the ways to insert or remove rows and columns at one place or on both sides, the one that explains the most
/// cells. Where the cells do not tell, the top left stays.
BoardMap matchBoards(const Level& before, const Level& after);

/// The level as if it had been resized that way.
Level carried(const Level& level, const BoardMap& map);

/// A text for all that each cell holds, which names no coordinates. That of a new cell is `?`.
Grid<std::string> cellSignatures(const Level& level);

/// `9×9`
std::string sizeWords(const Board& board);
/// `9×10, new row 0`
std::string resizeWords(const BoardMap& map);

}  // namespace mw::review
