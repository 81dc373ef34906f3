#pragma once

#include <limits>
#include <map>
#include <optional>

#include "core/model/grid.h"

namespace mw {

/// A place in one of a playtest's games.
struct Moment {
    static constexpr int kEnd = std::numeric_limits<int>::max();

    std::int64_t run = 0;  ///< For gameOfRun.
    int turn = 0;          ///< So many turns have followed the opening one, or kEnd.

    friend auto operator<=>(const Moment&, const Moment&) = default;
};

/// How games go, move by move, up to their limit. A track is one thing to be done: each goal in turn, and then the
/// enemies or the link tiles where the mode has them. Like a report, it holds only counts.
struct Course {
    /// Only so many of a playtest's first runs are followed, so that a long playtest pays nothing for it.
    static constexpr std::int64_t kGames = 1'000;
    static constexpr int kDone = 1'000;       ///< All of a track.
    static constexpr int kTail = kDone / 10;  ///< A game is in its tail once no more is left of its average track.
    static constexpr double kLongTail = 0.3;  ///< Of a game's moves.
    static constexpr int kFewCells = 4;

    /// Damage counts as it is struck. Heroes of one colour share its tiles by their attack.
    struct HeroCount {
        std::int64_t damage = 0;
        std::int64_t falls = 0;      ///< The games in which it fell.
        std::int64_t fallMoves = 0;  ///< The moves on which it first did, together.
        std::optional<Moment> firstFall;
        friend bool operator==(const HeroCount&, const HeroCount&) = default;
    };

    std::int64_t games = 0;
    std::int64_t losses = 0;
    std::int64_t moves = 0;
    std::int64_t idleMoves = 0;  ///< They brought no track nearer its end.
    /// By track and move: how much that move did of the track, in all games together.
    std::vector<std::vector<std::int64_t>> gains;

    std::int64_t tailGames = 0;      ///< Those that made a move in their tail.
    std::int64_t tailGameMoves = 0;  ///< All the moves of those.
    std::int64_t tailMoves = 0;

    /// The losses in which the targets on kFewCells cells or fewer were all that was left, by those cells.
    std::map<std::vector<Cell>, std::int64_t> lastCells;
    // These count games, and are empty until they have counted one. Tiles are no targets here, since any will do.
    Grid<std::int64_t> tailTargets;    ///< A target lay here when the tail began.
    Grid<std::int64_t> missedTargets;  ///< A target lay here when the game was lost.
    Grid<std::int64_t> fatalTimers;    ///< A timer ran out here, and lost the game.

    std::vector<HeroCount> heroes;
    std::vector<std::vector<std::int64_t>> enemyDamage;  ///< What each enemy of each wave dealt.

    std::optional<Moment> firstShuffle;
    std::optional<Moment> firstDeadEnd;
    std::optional<Moment> firstTimeout;
    std::optional<Moment> firstLongTail;  ///< Where it begins.

    Course& operator+=(const Course& other);

    std::int64_t damageByHeroes() const;
    std::int64_t damageByEnemies() const;

    /// The share of a track that the average game has done after 0, 1, 2... moves. A game that is over stays as it
    /// ended.
    std::vector<double> progress(std::size_t track) const;
    /// The same for the average track.
    std::vector<double> progress() const;

    friend bool operator==(const Course&, const Course&) = default;
};

}  // namespace mw
