#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/model/highlights.h"
#include "core/model/level.h"

namespace mw {

/// In steps from cell to cell.
int lengthOf(const LinkPath& path);

/// Where link paths can go, as one mask for each row and each column. Positions count from the ring around the board.
class PathMap {
public:
    static constexpr int kLines = limits::kSide + 2;

    /// A tile, and how far a path can run straight from it.
    struct End {
        std::uint64_t alongRow;
        std::uint64_t alongColumn;
        int row;
        int column;
    };

    /// The level's walls and ring, with nothing on the board.
    explicit PathMap(const Level& level);

    void take(Cell cell) {
        rows_[cell.row + 1].taken |= bit(cell.column + 1);
        columns_[cell.column + 1].taken |= bit(cell.row + 1);
    }
    void vacate(Cell cell) {
        rows_[cell.row + 1].taken &= ~bit(cell.column + 1);
        columns_[cell.column + 1].taken &= ~bit(cell.row + 1);
    }

    /// False only for a cell that can link to nothing but its neighbours.
    bool isExposed(Cell cell) const {
        constexpr std::uint64_t kBothSides = 0b101;
        return ((~rows_[cell.row + 1].taken >> cell.column | ~columns_[cell.column + 1].taken >> cell.row) &
                kBothSides) != 0;
    }

    End endAt(Cell cell) const {
        const int row = cell.row + 1;
        const int column = cell.column + 1;
        return {rows_[row].reach(column), columns_[column].reach(row), row, column};
    }

    /// A path of three segments leaves both ends along their rows and joins them by a column, or the other way round.
    /// Paths with fewer bends are those in which a segment has no length.
    bool links(const End& a, const End& b) const {
        return bridges(columns_, a.alongRow & b.alongRow, a.row, b.row) ||
               bridges(rows_, a.alongColumn & b.alongColumn, a.column, b.column);
    }
    bool links(Cell a, Cell b) const { return links(endAt(a), endAt(b)); }

    /// The path with the fewest bends, and among those the shortest. Empty if the two do not link.
    LinkPath pathBetween(Cell from, Cell to) const;

    /// Numbers the areas within which a path could wander, from 1. Taken cells get 0. The grid includes the ring.
    Grid<int> areas() const;
    /// Whether any path joins the two, however often it bends.
    bool connects(Cell from, Cell to) const;

private:
    static constexpr std::uint64_t bit(int position) { return std::uint64_t{1} << position; }

    struct Line {
        std::uint64_t taken = ~std::uint64_t{0};
        std::uint64_t walls = 0;  ///< Bit p stands between p and p + 1.

        /// `from`, and the open stretch on both sides of it.
        std::uint64_t reach(int from) const {
            const int last = from + std::countr_zero((taken | walls << 1) >> (from + 1));
            const int first = static_cast<int>(std::bit_width((taken | walls) & (bit(from) - 1)));
            return bit(last + 1) - bit(first);
        }
        bool isOpenBetween(int low, int high) const {
            return (((taken & ~bit(low)) | walls) & (bit(high) - bit(low))) == 0;
        }
    };
    using Lines = std::array<Line, kLines>;

    static bool bridges(const Lines& lines, std::uint64_t shared, int a, int b) {
        if (a == b) return false;
        for (; shared != 0; shared &= shared - 1)
            if (lines[std::countr_zero(shared)].isOpenBetween(std::min(a, b), std::max(a, b))) return true;
        return false;
    }

    Lines rows_;
    Lines columns_;
};

}  // namespace mw
