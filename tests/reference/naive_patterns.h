#pragma once

#include <set>

#include "core/model/highlights.h"
#include "core/model/level.h"

/// The rules once more, cell by cell and with no thought of speed, to hold the engine to. They share no code with it.
namespace mw::naive {

using Cells = std::set<Cell>;

const Element* elementOn(const Level& level, const Board& board, Cell cell, Layer layer);
bool hasWall(const Board& board, Cell a, Cell b);
bool isPinned(const Level& level, const Board& board, Cell cell);

struct Match {
    int color = 0;
    Shape shape = Shape::Line3;
    Cells cells;
    Cells crossings;
    int longestInRow = 0;
    int longestInColumn = 0;
};

/// Each list is in the order of its groups' first cells.
std::vector<Match> matchesOn(const Board& board);
std::vector<Cells> groupsOn(const Board& board, int smallest);
std::vector<Move> swapsOn(const Level& level, const Board& board);

struct Link {
    Cell from;
    Cell to;
    int bends = 0;
    int length = 0;
    friend auto operator<=>(const Link&, const Link&) = default;
};

std::vector<Link> linksOn(const Level& level, const Board& board);

}  // namespace mw::naive
