#pragma once

#include "tests/reference/naive_patterns.h"

namespace mw::naive {

/// Turns of swap and blast as the manual tells them, on a dealt board whose tiles fall down. It knows the built-in
/// elements, holes, walls, slides, refills and single specials, but no combinations, shuffles or goals.
class Game {
public:
    Game(const Level& level, Board dealt, std::uint64_t seed);

    void play(const Move& move);

    const Board& board() const { return board_; }
    std::int64_t score() const { return score_; }

private:
    struct Round {
        Cells matched;
        Cells blasted;
        Cells fired;
        std::vector<std::pair<Cell, Token>> born;
    };

    // naive_game.cpp
    void cascade(Round round, std::vector<Cell> swapped);
    void addGroup(Round& round, const Cells& cells);
    Cells reachOf(const Round& round, Cell special) const;
    Cells tilesOf(int color) const;
    void clear(Round round);
    void hit(Cell cell, Layer layer);

    // naive_flow.cpp
    std::vector<Cell> inLaneOrder() const;
    bool isAnchored(Cell cell) const;
    bool isGap(Cell cell) const;
    bool isLoose(Cell cell) const;
    bool fall();
    bool closeColumn();
    void refill();
    bool slide();
    void settle();

    const Level& level_;
    Board board_;
    std::uint64_t refillState_;
    std::int64_t score_ = 0;
    int round_ = 0;
};

/// The generator, as the manual gives it.
std::uint64_t nextOutput(std::uint64_t& state);

}  // namespace mw::naive
