#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/names.h"
#include "core/model/limits.h"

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

/// For a heavy type of which most grids stay blank. Such a grid has no values of its own until it is first used as
/// non-const, so, as with Qt's containers, threads must share it as const.
template <class T>
inline constexpr bool kSharesBlanks = false;

template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height) : width_(width), height_(height) {
        if (!kSharesBlanks<T> || size() > kBlanks) values_.resize(size());
    }
    Grid(int width, int height, const T& value) : width_(width), height_(height), values_(size(), value) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < height_ && cell.column >= 0 && cell.column < width_;
    }

    T& operator[](Cell cell) { return values()[cell.row * width_ + cell.column]; }
    const T& operator[](Cell cell) const { return values()[cell.row * width_ + cell.column]; }

    /// Every position, row by row.
    std::vector<Cell> cells() const { return Bounds{{}, width_, height_}.cells(); }

    auto begin() { return values().begin(); }
    auto end() { return values().end(); }
    auto begin() const { return values().begin(); }
    auto end() const { return begin() + static_cast<std::ptrdiff_t>(size()); }

    friend bool operator==(const Grid& first, const Grid& second) {
        return first.width_ == second.width_ && first.height_ == second.height_ &&
               (&first.values() == &second.values() || std::equal(first.begin(), first.end(), second.begin()));
    }

private:
    static constexpr std::size_t kBlanks = limits::kCells;

    std::size_t size() const { return static_cast<std::size_t>(width_) * height_; }

    std::vector<T>& values() {
        if constexpr (kSharesBlanks<T>)
            if (values_.empty()) values_.resize(size());
        return values_;
    }
    const std::vector<T>& values() const {
        if constexpr (kSharesBlanks<T>)
            if (values_.empty()) return blanks();
        return values_;
    }
    static const std::vector<T>& blanks() {
        static const std::vector<T> shared(kBlanks);
        return shared;
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<T> values_;
};

}  // namespace mw
