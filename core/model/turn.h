#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/model/highlights.h"
#include "core/model/snapshot.h"

namespace mw {

enum class StepKind : std::uint8_t {
    Swap,     ///< `motions`
    Link,     ///< `path`. Both tiles are still on the board; the Clear that follows removes them.
    Clear,    ///< `groups`, `blasts` and `changes`
    Fall,     ///< `motions`: falls, slides, closing columns and link shifts.
    Refill,   ///< `motions`: new pieces, and older ones that only now have a way to slide.
    Exit,     ///< `changes`: items leave the board.
    Spread,   ///< `changes`
    Shuffle,  ///< `motions`
    Attack,   ///< `strikes`: the tiles of the Clear before it fly at the enemies.
    Skill,    ///< `strikes`, by one hero or enemy.
    Enemy,    ///< `strikes`: the enemies count down, and those at 0 attack.
    Effects,  ///< `strikes`: damage over time, and effects run down.
    Wave,     ///< The next wave enters.
    End,      ///< The game is won or lost. SameGame scoring settles here.
};
template <>
struct EnumNames<StepKind> {
    static constexpr std::array names{"swap",    "link",   "clear", "fall",  "refill",  "exit", "spread",
                                      "shuffle", "attack", "skill", "enemy", "effects", "wave", "end"};
};

/// One piece on its way. Lift all of a step's pieces off the board, then put each on its last cell.
struct Motion {
    struct Stop {
        Cell cell;
        int tick = 0;         ///< When it arrives, in the time that a piece takes to fall one cell.
        bool portal = false;  ///< It jumps here from the stop before.

        friend bool operator==(const Stop&, const Stop&) = default;
    };

    Token piece;
    bool spawned = false;    ///< A new piece. Its first stop is then the cell before the one where it enters.
    std::vector<Stop> path;  ///< At least two stops, in order of time.

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// A cell that was cleared, hit or given something new.
struct Change {
    Cell cell;
    Layer layer = Layer::Pieces;
    Token before;
    Token after;

    friend bool operator==(const Change&, const Change&) = default;
};

/// A special, or a combination of two, going off.
struct Blast {
    Cell origin;
    Special special = Special::None;
    Special partner = Special::None;
    std::vector<Cell> cells;  ///< All that it reaches.

    friend bool operator==(const Blast&, const Blast&) = default;
};

/// Something that happens to a hero or an enemy.
struct Strike {
    struct Who {
        bool isHero = false;
        int index = 0;

        friend bool operator==(const Who&, const Who&) = default;
    };

    std::optional<Cell> tile;   ///< The flying tile, in an Attack step.
    int color = 0;              ///< Of that tile.
    std::optional<Who> source;  ///< Who strikes, in Skill and Enemy steps.
    std::optional<Who> target;  ///< Nobody, when a tile flies up an open column.
    EffectType type = EffectType::Damage;
    int amount = 0;     ///< Damage or healing, or what a lasting effect's ActiveEffect::amount is.
    int advantage = 0;  ///< By the colour wheel: 1 for double damage, -1 for half.

    friend bool operator==(const Strike&, const Strike&) = default;
};

struct Step {
    StepKind kind = StepKind::Clear;
    int round = 0;           ///< From 1 in a cascade, and 0 before it.
    std::int64_t score = 0;  ///< Gained in this step.
    std::vector<Group> groups;
    std::vector<Blast> blasts;
    std::vector<Change> changes;
    std::vector<Motion> motions;
    LinkPath path;
    std::vector<Strike> strikes;
    Snapshot after;

    friend bool operator==(const Step&, const Step&) = default;
};

struct Turn {
    std::optional<Move> move;  ///< None for the opening, in which painted matches and gaps resolve.
    std::vector<Step> steps;
    bool capped = false;  ///< The cascade was cut off at limits::kRounds.

    friend bool operator==(const Turn&, const Turn&) = default;
};

}  // namespace mw
