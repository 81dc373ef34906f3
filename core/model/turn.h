#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/model/highlights.h"
#include "core/model/snapshot.h"

namespace mw {

enum class StepKind : std::uint8_t {
    Swap,      ///< `motions`
    Link,      ///< `path`. Both tiles are still on the board; the Clear that follows removes them.
    Clear,     ///< `groups`, `blasts` and `changes`
    Fall,      ///< `motions`: falls, slides, closing columns and link shifts.
    Refill,    ///< `motions`: new pieces, and older ones that only now have a way to slide.
    Exit,      ///< `changes`: items leave the board.
    Spread,    ///< `changes`
    Shuffle,   ///< `motions`
    Attack,    ///< `strikes`: the tiles of the Clear before it fly at the enemies.
    Skill,     ///< `strikes`, by one hero or enemy.
    Enemy,     ///< `strikes`: the enemies count down, and those at 0 attack.
    Effects,   ///< `strikes`: damage over time, and effects run down.
    Wave,      ///< The next wave enters.
    End,       ///< The game is won or lost. SameGame scoring settles here.
    Behavior,  ///< `act`, `changes`, and the `blasts` of any specials that it sets off.
    Timer,     ///< `changes`: timers count down.
    Convey,    ///< `motions`, which take their covers along.
    Extra,     ///< A game that was out of moves or time goes on.
    Hint,      ///< A hint is used up, which changes nothing else.
    Counter,   ///< `strikes`: those that the step before hit strike back.
    Stage,     ///< `strikes`, by the stage rules.
    Phase,     ///< Enemies enter their next phase.
    Place,     ///< `changes`: what an enemy's skill puts on the board.
};
template <>
struct EnumNames<StepKind> {
    static constexpr std::array names{"swap",   "link",  "clear", "fall",    "refill", "exit",  "spread",   "shuffle",
                                      "attack", "skill", "enemy", "effects", "wave",   "end",   "behavior", "timer",
                                      "convey", "extra", "hint",  "counter", "stage",  "phase", "place"};
};

/// A token that the steps of a turn hold once between them, since a long cascade names a few of them very often.
class SharedToken {
public:
    SharedToken() = default;
    explicit SharedToken(const Token& token) : token_(std::make_shared<const Token>(token)) {}

    const Token& operator*() const;
    const Token* operator->() const { return &**this; }

    friend bool operator==(const SharedToken& one, const SharedToken& other) { return *one == *other; }

private:
    std::shared_ptr<const Token> token_;  ///< Null for an empty cell.
};

/// One piece on its way. Lift all of a step's pieces off the board, then put each on its last cell.
struct Motion {
    struct Stop {
        Cell cell;
        int tick = 0;         ///< When it arrives, in the time that a piece takes to fall one cell.
        bool portal = false;  ///< It jumps here from the stop before.

        friend bool operator==(const Stop&, const Stop&) = default;
    };

    SharedToken piece;
    bool spawned = false;    ///< A new piece. Its first stop is then the cell before the one where it enters.
    std::vector<Stop> path;  ///< At least two stops, in order of time.

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// A cell that was cleared, hit or given something new.
struct Change {
    Cell cell;
    Layer layer = Layer::Pieces;
    SharedToken before;
    SharedToken after;

    friend bool operator==(const Change&, const Change&) = default;
};

/// A special, or a combination of two, going off. A hammer is one without a special.
struct Blast {
    Cell origin;
    Special special = Special::None;
    Special partner = Special::None;
    std::vector<Cell> cells;  ///< All that it reaches.

    friend bool operator==(const Blast&, const Blast&) = default;
};

/// One behaviour of one element.
struct Act {
    std::string element;
    Bounds place;
    Trigger trigger = Trigger::Hit;
    Deed deed = Deed::Hit;
    std::vector<Cell> cells;  ///< All that it hits, fills or changes.
    int count = 0;            ///< What it collects, or the moves that it gives.

    friend bool operator==(const Act&, const Act&) = default;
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
    std::optional<Who> source;  ///< Who strikes, in Skill, Enemy and Counter steps.
    std::optional<Who> target;  ///< Nobody, when a tile flies up an open column or a skill places things.
    EffectType type = EffectType::Damage;
    int amount = 0;     ///< Health, mana, effects ended or things to place, or an ActiveEffect::amount.
    int advantage = 0;  ///< By the colour wheel: 1 for double damage, -1 for half.

    friend bool operator==(const Strike&, const Strike&) = default;
};

/// It holds no board: see applyStep.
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
    std::optional<Act> act;
    /// Whatever else differs once the motions have ended. With these, any rule's step rebuilds its board exactly.
    std::vector<Change> adjustments;
    Standing after;

    friend bool operator==(const Step&, const Step&) = default;
};

struct Turn {
    enum class Detail : std::uint8_t {
        Whole,
        Outline,  ///< The same steps, far sooner, with nothing about the board: only kinds, scores, strikes, standings.
    };

    Detail detail = Detail::Whole;  ///< Chosen by whoever has the turn recorded.
    std::optional<Move> move;       ///< None for the opening, in which painted matches and gaps resolve.
    Snapshot before;
    std::vector<Step> steps;
    bool capped = false;  ///< The cascade was cut off at limits::kRounds.

    friend bool operator==(const Turn&, const Turn&) = default;
};

/// Makes the board after a step of the one before it.
void applyStep(const Step& step, Board& board);
void applyStep(const Step& step, Snapshot& snapshot);
/// The game after the first `steps` steps of a whole turn.
Snapshot snapshotAfter(const Turn& turn, std::size_t steps);

}  // namespace mw
