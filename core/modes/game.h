#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/model/level.h"
#include "core/model/turn.h"

namespace mw {

/// Why a move is not allowed.
enum class Refusal : std::uint8_t {
    GameOver,
    WrongKind,  ///< Such as a tap in a swap level.
    OffBoard,
    NotScripted,  ///< The level forces another move here.
    NotNeighbors,
    Immovable,  ///< No tile, a pinned tile, or a wall between the two.
    NoMatch,
    NoTile,
    GroupTooSmall,
    SameCell,
    DifferentKinds,
    TooManyBends,  ///< There is a way between the two tiles, but it bends more than twice.
    Enclosed,      ///< There is no way between them at all.
    NoSkill,       ///< No such hero, a dead one, or one without a skill.
    NoMana,
    BadTarget,
    Silenced,
    Taunted,  ///< Another enemy must be chosen.
    NoSpecial,
    NoBooster,  ///< The level does not allow it, or not again, or not so many extra moves.
    MovesLeft,  ///< Extra moves are for a game that has run out.
    NoClock,    ///< A time, in a level without a clock; or a timeout, in one without a time limit.
    TooEarly,   ///< Before the last move.
    TooLate,    ///< At the deadline or after it.
    TimeLeft,   ///< A timeout before the deadline.
};

/// In English, to follow "the move is illegal: ".
std::string describe(Refusal refusal);

/// How many more times a game may use a booster.
int boostersLeft(const Level& level, const Standing& now, BoosterType type);

/// A level's board with every `?` filled in.
struct Deal {
    enum class Proof : std::uint8_t { Solved, Unsolvable, Unknown };

    Board board;
    Proof proof = Proof::Unknown;  ///< Link only. Unsolvable means that no way of filling in `?` can be cleared.
    std::vector<Move> solution;    ///< Link only, when solved.
};

Deal deal(const Level& level, std::uint64_t seed);

/// What the editor shows while a level is painted: its own seed's board, before any cascade. It does not search a
/// link board that has no `?` for a solution: see link/clearance.h.
struct Analysis {
    Deal deal;
    Highlights highlights;
};

/// Once `stop` says so, the result is of no use.
Analysis analyze(const Level& level, const std::function<bool()>& stop = {});

class Engine;

/// One game of a level, in any mode. A copy plays on by itself, and is cheap.
class Game {
public:
    /// Deals, and plays the opening turn. Its steps go to `opening` if that is given.
    Game(const Level& level, std::uint64_t seed, Turn* opening = nullptr);
    Game(const Game& other);
    Game(Game&& other) noexcept;
    Game& operator=(const Game& other);
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// The game as it was dealt, before the opening turn.
    Snapshot start() const;
    Snapshot snapshot() const;
    Status status() const;
    std::int64_t score() const;

    /// What the board allows now, whatever the level's script forces.
    Highlights highlights() const;
    /// Every swap, one tap for each group, or every link; and every use of a skill. Boosters are not listed.
    std::vector<Move> legalMoves() const;
    /// The move that the level's script forces now.
    std::optional<Move> forcedMove() const;
    std::optional<Refusal> refusal(const Move& move) const;

    /// For bots, and for check_state.h.
    const Engine& engine() const { return *engine_; }

    /// Plays a whole turn, or changes nothing and says why not. Without `turn` it allocates nothing.
    std::optional<Refusal> play(const Move& move, Turn* turn = nullptr);

private:
    std::unique_ptr<Engine> engine_;
    std::uint64_t seed_;
};

}  // namespace mw
