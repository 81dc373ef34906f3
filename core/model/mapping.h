#pragma once

#include <functional>
#include <optional>

#include "core/model/grid.h"
#include "core/model/token.h"

namespace mw {

/// How a flip or a turn lays a box down again: rows and columns are exchanged first, and then either axis is reversed.
struct Orientation {
    bool leftRight = false;
    bool topBottom = false;
    bool transposed = false;

    /// For a cell of a box that is `width` by `height` beforehand.
    Cell operator()(Cell cell, int width, int height) const {
        if (transposed) return Orientation{leftRight, topBottom}({cell.column, cell.row}, height, width);
        return {topBottom ? height - 1 - cell.row : cell.row, leftRight ? width - 1 - cell.column : cell.column};
    }

    Direction operator()(Direction direction) const {
        constexpr std::array kTransposed{Direction::Right, Direction::Left, Direction::Up, Direction::Down};
        if (transposed) direction = kTransposed[static_cast<std::size_t>(direction)];
        return (isVertical(direction) ? topBottom : leftRight) ? opposite(direction) : direction;
    }

    Token operator()(Token token) const {
        if (transposed && isLine(token.special))
            token.special = token.special == Special::Row ? Special::Column : Special::Row;
        token.part = (*this)(token.part, token.width, token.height);
        if (transposed) std::swap(token.width, token.height);
        return token;
    }
};

/// Where an edit takes a cell. Nothing means that the cell is gone.
using CellMap = std::function<std::optional<Cell>(Cell)>;

/// All that an edit does to what it carries along.
struct Mapping {
    CellMap cell;
    Orientation orientation{};
};

}  // namespace mw
