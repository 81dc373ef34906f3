#pragma once

#include <array>
#include <cstdint>

#include "core/model/extras.h"
#include "core/model/grid.h"
#include "core/model/mode.h"

namespace mw {

enum class Scoring : std::uint8_t { Combo, SameGame };
template <>
struct EnumNames<Scoring> {
    static constexpr std::array names{"combo", "samegame"};
};

/// Center and Outward move tiles along their rows, toward or away from the middle of the board.
enum class Shift : std::uint8_t { None, Down, Up, Left, Right, Center, Outward };
template <>
struct EnumNames<Shift> {
    static constexpr std::array names{"none", "down", "up", "left", "right", "center", "outward"};
};

enum class BombShape : std::uint8_t { Square, Diamond };
template <>
struct EnumNames<BombShape> {
    static constexpr std::array names{"square", "diamond"};
};

/// Each member has the name of its key under `rules`. Start from defaultRules, since defaults differ by mode.
struct Rules {
    bool specials = true;
    bool refill = true;
    bool slide = false;
    bool shuffle = true;
    Direction gravity = Direction::Down;

    // The size that leaves each special; 0 means never. In blast it is the size of the group. In swap and battle it
    // is the length of the longest run, but for a bomb the size of an L, T or cross.
    int lineAt = 4;
    int bombAt = 5;
    int rainbowAt = 5;
    bool flyers = false;    ///< Swap and battle: a 2x2 square matches, and leaves a flyer.
    int bombRadius = 1;     ///< 1 is 3x3.
    int bigBombRadius = 2;  ///< Of two bombs together.
    bool swapFires = false;
    bool tapFires = false;
    bool colorlessSpecials = false;
    bool bombTwice = false;
    BombShape bombShape = BombShape::Square;
    int flyerTargets = 1;

    Scoring scoring = Scoring::Combo;
    int tileScore = 10;  ///< Combo: a group of n scores tileScore·n + bonusScore·max(0, n−3)².
    int bonusScore = 5;
    int emptyBonus = 1'000;  ///< SameGame: for an empty board.

    int minGroup = 2;
    int chainGroup = 0;  ///< Blast: after a fall, groups of this size or more clear by themselves. 0 means never.
    bool closeColumns = false;

    bool outsidePaths = true;
    Shift shift = Shift::None;
    int shuffles = 3;     ///< Link: how many shuffles a game may use when `shuffle` is on.
    int difficulty = 50;  ///< Link: 0 to 100, how hard a deal is.

    int secondsPerMove = 3;  ///< What a move takes of a time limit where no clock runs, and what a gained one gives.
    bool clock = false;      ///< Link: each move comes with its time, and the time limit is no move limit.
    int pairSeconds = 0;
    int comboSeconds = 0;  ///< 0 means that there are no combos.
    Extras extras;

    friend bool operator==(const Rules&, const Rules&) = default;
};

Rules defaultRules(Mode mode);

/// Whether groups leave specials without a colour, and such specials may be painted.
inline bool hasColorlessSpecials(Mode mode, const Rules& rules) {
    return !typeOf(mode).coloredSpecials || rules.colorlessSpecials;
}

}  // namespace mw
