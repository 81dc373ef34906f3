#pragma once

#include "core/analysis/comparison.h"

namespace mw {

/// In the order in which they are told. Each says what a finding's `figure` and `against` are.
enum class FindingKind : std::uint8_t {
    Timer,      ///< Losses to a timer, of all losses. The cells are where timers run out.
    DeadEnds,   ///< Games that end with no move left, of all games.
    LastCells,  ///< Losses that leave nothing but targets on the cells, of all losses.
    HardCells,  ///< Losses that leave a target on the worst of the cells, of all losses.
    OneGoal,    ///< Losses that fail the goal and no other, of all losses. The cells are its likeliest targets.
    HeroFalls,  ///< Games in which the hero that falls most often does, of all games. Its `move` is the mean one.
    TopEnemy,   ///< One enemy's damage in the average game, of all that the enemies deal.
    TopHero,    ///< The same for one hero.
    Shuffles,   ///< Games with a shuffle, of all games.
    SlowStart,  ///< The opening moves, of the average game's. Its `share` is what they do of that game's work.
    LongTail,   ///< Moves spent on the last tenth of the work, of a game's that gets there. The cells are that tenth.
    IdleMoves,  ///< Moves that bring no goal nearer, of the average game's.
    Luck,       ///< A beginner's win rate, and the skilled player's. Its `share` is the skill share.
};
template <>
struct EnumNames<FindingKind> {
    static constexpr std::array names{"timer",     "deadEnds",  "lastCells", "hardCells", "oneGoal",
                                      "heroFalls", "topEnemy",  "topHero",   "shuffles",  "slowStart",
                                      "longTail",  "idleMoves", "luck"};
};

/// Something about a level's games that its designer would want to know, with the evidence.
struct Finding {
    FindingKind kind = FindingKind::Timer;
    double figure = 0;
    double against = 0;
    double share = 0;               ///< The one divided by the other, unless the kind says otherwise.
    std::vector<Cell> cells;        ///< Row by row.
    std::optional<int> goal;        ///< Its index in the level.
    std::optional<Moment> example;  ///< Where a game of the playtest shows it.
    std::optional<int> fighter;     ///< A hero's index, or with `wave` an enemy's.
    std::optional<int> wave;
    std::optional<double> move;

    friend bool operator==(const Finding&, const Finding&) = default;
};

/// At most one of each kind, and none from too few games. `comparison` may be null.
std::vector<Finding> findingsOf(const Level& level, const Report& report, const Comparison* comparison = nullptr);

}  // namespace mw
