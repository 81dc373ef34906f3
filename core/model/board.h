#pragma once

#include <optional>
#include <vector>

#include "core/model/element.h"
#include "core/model/grid.h"

namespace mw {

/// Stops swaps, falls, slides, link paths and clears beside an element. Runs, groups and specials cross it.
struct Wall {
    Cell cell;
    Direction side = Direction::Right;  ///< Right or Down, so that an edge has one spelling.
    Extras extras;

    friend bool operator==(const Wall&, const Wall&) = default;
};

/// A piece that would fall out of `from` arrives on `to`. With an end missing it is a design error and does nothing.
struct Portal {
    std::optional<Cell> from;
    std::optional<Cell> to;
    Extras extras;

    friend bool operator==(const Portal&, const Portal&) = default;
};

struct SpawnChoice {
    Token piece;  ///< `?`, a tile, a special, or an element that falls.
    int weight = 1;
    Extras extras;

    friend bool operator==(const SpawnChoice&, const SpawnChoice&) = default;
};

/// New pieces enter on this cell, even when `refill` is off, and nothing falls into it. No choices means `?`.
struct Spawner {
    Cell cell;
    std::vector<SpawnChoice> choices;
    Extras extras;

    friend bool operator==(const Spawner&, const Spawner&) = default;
};

/// Items leave the board here. On a board without exits they leave at the far end of every lane.
struct Exit {
    Cell cell;
    Extras extras;

    friend bool operator==(const Exit&, const Exit&) = default;
};

/// Three layers of one size, and the fixtures, which all lie on the board.
struct Board {
    Grid<Token> pieces;
    Grid<Token> floor;
    Grid<Token> cover;
    std::vector<Wall> walls;
    std::vector<Portal> portals;
    std::vector<Spawner> spawners;
    std::vector<Exit> exits;
    Extras extras;

    Board() = default;
    Board(int width, int height, const Token& piece = {})
        : pieces(width, height, piece), floor(width, height), cover(width, height) {}

    int width() const { return pieces.width(); }
    int height() const { return pieces.height(); }
    bool contains(Cell cell) const { return pieces.contains(cell); }

    Grid<Token>& layer(Layer which) { return which == Layer::Pieces ? pieces : which == Layer::Floor ? floor : cover; }
    const Grid<Token>& layer(Layer which) const {
        return which == Layer::Pieces ? pieces : which == Layer::Floor ? floor : cover;
    }

    friend bool operator==(const Board&, const Board&) = default;
};

}  // namespace mw
