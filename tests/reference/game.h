#pragma once

#include <functional>

#include "tests/reference/fight.h"

/// The rules once more, as the manual tells them: cell by cell and with no thought of speed, to hold the engine to.
///
///   layout, feeding     what never changes: cells, walls, lanes; gravity, spawners, portals, exits
///   state               the board, the counts, and the words for what a cell holds
///   matches, links      what is on the board        moves       what a player may do
///   round               one clear                   specials    blasts and combinations
///   hits                what hits an element        growth      what elements put on the board
///   behaviors           what elements do            timers, conveyors   what the board does after a move
///   flow, refills       coming to rest              quotas, scores, goals
///   deal, shuffle       with planting, which they share
///   fight               with damage and skills      game        the order of a turn, with script, boosters and clock
///
/// A rule calls State::note where it takes effect, and the tests require each note to come up often enough.
namespace mw::naive {

/// A link board is shuffled by a search for a solution, which is no rule. This gives the board that the
/// engine's search found, once a game has counted so many shuffles, or nothing where it found none.
using LinkBoards = std::function<std::optional<Board>(int shuffles)>;

class Game {
public:
    /// Deals, but does not play the opening turn. A link board takes its tiles from `dealt`.
    Game(const Level& level, std::uint64_t seed, const Board& dealt, LinkBoards linkBoards);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    void open();
    /// The move is one of allowedMoves, with a time before the deadline or none; or it is a timeout.
    void play(const Move& move);

    Snapshot snapshot() const;
    /// Every way to write a legal move: pairs either way round, a tap on any tile of a group, a booster.
    std::vector<Move> allowedMoves() const;
    /// Each legal move once, as Game::legalMoves lists it but for the order of a pair's cells.
    std::vector<Move> listedMoves() const;
    State& state() { return state_; }

private:
    std::vector<Move> unscriptedMoves() const;
    std::optional<Move> forcedMove() const;
    std::vector<Move> boosterUses() const;
    void useBooster(const Move& move);

    void swap(Cell from, Cell to);
    void tap(Cell cell);
    void link(Cell from, Cell to);
    std::vector<Match> groupsThatClear() const;
    void playRounds(Round round = {}, std::vector<Cell> moved = {});
    void playFrom(Round& first);
    void resolve();

    void endTurn(bool wasMove);
    bool letBoardAct();
    void letEnemiesAct();
    bool goesOn();
    bool isWon() const;
    bool shuffle();
    void finish(Loss loss);

    State state_;
    Fight fight_;
    LinkBoards linkBoards_;
    std::vector<std::int64_t> goalTotals_;
    std::vector<Move> boardMoves_;  ///< As the last turn left them.
    Status status_ = Status::Playing;
    Loss loss_ = Loss::None;
    std::size_t turnsPlayed_ = 0;  ///< Skills and boosters too.
    std::array<int, kBoosterTypes.size()> boostersUsed_{};
    int shuffles_ = 0;
};

}  // namespace mw::naive
