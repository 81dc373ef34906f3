#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/names.h"

namespace mw {

/// Counted from 0 at the top left. Link paths also pass through the ring of cells around a board.
struct Cell {
    int row = 0;
    int column = 0;

    friend auto operator<=>(const Cell&, const Cell&) = default;
};

struct Bounds {
    Cell corner;  ///< Top left.
    int width = 0;
    int height = 0;

    /// Row by row.
    std::vector<Cell> cells() const {
        std::vector<Cell> all;
        all.reserve(static_cast<std::size_t>(width) * height);
        for (int row = 0; row < height; ++row)
            for (int column = 0; column < width; ++column) all.push_back({corner.row + row, corner.column + column});
        return all;
    }

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

enum class Direction : std::uint8_t { Down, Up, Left, Right };
template <>
struct EnumNames<Direction> {
    static constexpr std::array names{"down", "up", "left", "right"};
};
inline constexpr std::array<Direction, 4> kDirections{Direction::Down, Direction::Up, Direction::Left,
                                                      Direction::Right};

constexpr bool isVertical(Direction direction) {
    return direction == Direction::Down || direction == Direction::Up;
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

constexpr Cell neighbor(Cell cell, Direction direction) {
    const int step = direction == Direction::Down || direction == Direction::Right ? 1 : -1;
    return isVertical(direction) ? Cell{cell.row + step, cell.column} : Cell{cell.row, cell.column + step};
}

template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, const T& value = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, value) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height_ && cell.column >= 0 && cell.column < width_;
    }

    T& operator[](Cell cell) { return values_[cell.row * width_ + cell.column]; }
    const T& operator[](Cell cell) const { return values_[cell.row * width_ + cell.column]; }

    /// Every position, row by row.
    std::vector<Cell> cells() const { return Bounds{{}, width_, height_}.cells(); }

    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

}  // namespace mw
