#pragma once

#include <optional>
#include <vector>

#include "core/model/element.h"
#include "core/model/fixtures.h"

namespace mw {

/// Three layers of one size, and the fixtures, which all lie on the board.
struct Board {
    Grid<Token> pieces;
    Grid<Token> floor;
    Grid<Token> cover;
    std::vector<Wall> walls;
    std::vector<Portal> portals;
    std::vector<Spawner> spawners;
    std::vector<Exit> exits;
    std::vector<Conveyor> conveyors;
    std::vector<Pull> gravity;
    Extras extras;

    /// Calls `visit(member, type)` for each list of fixtures, in file order.
    static void visitFixtures(const auto& visit) {
        visit(&Board::gravity, Pull::kType);
        visit(&Board::walls, Wall::kType);
        visit(&Board::portals, Portal::kType);
        visit(&Board::spawners, Spawner::kType);
        visit(&Board::exits, Exit::kType);
        visit(&Board::conveyors, Conveyor::kType);
    }

    Board() = default;
    Board(int width, int height, const Token& piece = {})
        : pieces(width, height, piece), floor(width, height), cover(width, height) {}

    int width() const { return pieces.width(); }
    int height() const { return pieces.height(); }
    bool contains(Cell cell) const { return pieces.contains(cell); }

    Grid<Token>& layer(Layer which) { return which == Layer::Floor ? floor : which == Layer::Cover ? cover : pieces; }
    const Grid<Token>& layer(Layer which) const {
        return which == Layer::Floor ? floor : which == Layer::Cover ? cover : pieces;
    }

    friend bool operator==(const Board&, const Board&) = default;
};

/// The one spelling of a wall's edge.
inline Wall normalized(Wall wall, const Board& board) {
    const Cell beyond = neighbor(wall.cell, wall.side);
    if (beyond < wall.cell && board.contains(beyond)) return {beyond, opposite(wall.side), std::move(wall.extras)};
    return wall;
}

}  // namespace mw
