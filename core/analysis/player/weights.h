#pragma once

#include <array>
#include <cstdint>

#include "core/model/mode.h"

namespace mw {

/// The player bot counts in whole numbers, so that it plays alike on every machine. A hit on a goal's target is worth
/// about kWhole, and as a factor kWhole means 1.
using Worth = std::int64_t;
constexpr int kWholeBits = 10;
constexpr Worth kWhole = Worth{1} << kWholeBits;

constexpr Worth times(Worth worth, Worth factor) {
    return worth * factor >> kWholeBits;
}

enum class Weight : std::uint8_t {
    Tile,           ///< A tile of a wanted colour.
    Points,         ///< The points of a group of five.
    Coat,           ///< A cell that gets its coat.
    WantedSpecial,  ///< A special or a combination that a goal collects.
    ItemStep,       ///< A cell that an item falls.
    Sidestep,       ///< A swap that brings an item a lane nearer to an exit, in steps.
    Balance,        ///< Added to a goal, times its share of the work that is left.
    Scarcity,       ///< Added to all goals, over the work that is left: the last cells are the dearest.
    Finish,         ///< For the hit that takes a target off the board.
    Remote,         ///< For a target on a cell through which no line of three runs.
    Tough,          ///< For a hit that only a special, or only one colour, can give.
    Stock,          ///< Something to collect that is made, while too few are on the board.
    Source,         ///< A hit on what makes or opens a target.
    Extinction,     ///< Over the number of spreaders that are left, while more must grow.
    Gift,           ///< A hit on what blasts, leaves a special or gives moves.
    Obstacle,       ///< A hit on any obstacle.
    Over,           ///< More for the targets under it,
    Upstream,       ///< for those that tiles reach through it,
    Beside,         ///< and for those beside it.
    Fade,           ///< What is left of a target's pull, a cell further on.
    Breakthrough,   ///< For the last hit on an obstacle.
    Flow,           ///< A cell that new tiles can reach.
    Spreader,       ///< A spreader that no goal collects.
    Danger,         ///< A timer that would lose the game, over the moves that it has left.
    Stir,           ///< A tile that falls, and so may set off a cascade,
    StirTargets,    ///< and more for the worth of a clear on its cell.
    KeptLine,       ///< A special that is kept for later, by its kind,
    KeptBomb,
    KeptRainbow,
    KeptFlyer,
    Loose,         ///< times this if it needs no match to go off,
    Aim,           ///< and a share of what it would hit from where it lies.
    Crowd,         ///< Less for each two specials, which take a move each to fire.
    Pair,          ///< Two specials side by side, times their worth,
    Near,          ///< or a step from that.
    ReadyLine,     ///< The next move can make a line special,
    ReadyBomb,     ///< a bomb
    ReadyRainbow,  ///< or a rainbow,
    ReadyShot,     ///< or fire one.
    ReadyHit,      ///< The best clear that the next move can make,
    ReadyCells,    ///< and each cell on which it could make a useful one.
    Bond,          ///< Two tiles of a colour that touch.
    Patience,      ///< The share of a kept special's worth that is lost with one move left, and so on by powers.
    HeroHealth,    ///< In a battle, a whole bar of each.
    LivingHero,
    Mana,
    EnemyHealth,
    LivingEnemy,
    Threat,      ///< An enemy's share of its wave's attack, times the health that it has left.
    EffectTurn,  ///< A turn of a lasting effect.
};

/// What the player bot thinks that each thing is worth. `tests/fit` finds them by self-play.
struct Weights {
    static constexpr int kCount = static_cast<int>(Weight::EffectTurn) + 1;

    Worth operator[](Weight weight) const { return values[static_cast<int>(weight)]; }

    std::array<int, kCount> values;
};

const Weights& fittedWeights(Mode mode);

}  // namespace mw
