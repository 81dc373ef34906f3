#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/booster.h"
#include "core/model/grid.h"

namespace mw {

struct Move {
    /// The boosters come last, in the order of BoosterType.
    enum class Kind : unsigned { Pair, Tap, Skill, Timeout, Hammer, Row, Column, Switch, Shuffle, Extra, Hint };

    Kind kind = Kind::Tap;
    Cell from;
    Cell to;
    int hero = 0;
    int target = 0;  ///< An enemy of the current wave, or a hero if the skill is aimed at one ally.
    int moves = 0;   ///< That Extra gives.
    /// On a clock: when it is made, in milliseconds since the deal. A move without one takes no time.
    std::optional<int> time;

    /// Swaps or links two cells.
    static Move pair(Cell from, Cell to) { return {.kind = Kind::Pair, .from = from, .to = to}; }
    static Move tap(Cell cell) { return {.kind = Kind::Tap, .from = cell, .to = cell}; }
    static Move skill(int hero, int target) { return {.kind = Kind::Skill, .hero = hero, .target = target}; }
    /// `to` is for a switch.
    static Move boost(BoosterType type, Cell from = {}, std::optional<Cell> to = {}) {
        return {static_cast<Kind>(static_cast<unsigned>(Kind::Hammer) + static_cast<unsigned>(type)), from,
                to.value_or(from)};
    }
    static Move extra(int moves) { return {.kind = Kind::Extra, .moves = moves}; }
    /// The player lets the clock run out.
    static Move timeout() { return {.kind = Kind::Timeout}; }

    Move at(std::optional<int> milliseconds) const {
        Move timed = *this;
        timed.time = milliseconds;
        return timed;
    }
    Move untimed() const { return at(std::nullopt); }
    bool needsClock() const { return time || kind == Kind::Timeout; }
    /// What a file that holds it requires.
    Mechanics mechanics() const {
        return Mechanics().with(Mechanic::Boosters, booster().has_value()).with(Mechanic::Clock, needsClock());
    }

    bool costsMove() const { return costsMove(kind); }
    /// Whether it names cells of the board, in `from` and `to`.
    bool hasCells() const { return costsMove() || (kind >= Kind::Hammer && kind <= Kind::Switch); }
    std::optional<BoosterType> booster() const { return boosterOf(kind); }

    /// Only these count against the limit, and start the end of a turn.
    static constexpr bool costsMove(Kind kind) { return kind == Kind::Pair || kind == Kind::Tap; }
    static constexpr std::optional<BoosterType> boosterOf(Kind kind) {
        if (kind < Kind::Hammer) return std::nullopt;
        return static_cast<BoosterType>(static_cast<unsigned>(kind) - static_cast<unsigned>(Kind::Hammer));
    }

    friend bool operator==(const Move&, const Move&) = default;
};

/// `3,2`
std::string toText(Cell cell);
/// `3,2-3,3`, `3,2`, `skill:0@2`, `hammer:3,2`, `switch:3,2-3,3`, `shuffle`, `extra:5`, `hint` or `timeout`.
/// A time follows as in `3,2-3,3@12500`.
std::string toText(const Move& move);
std::optional<Move> parseMove(std::string_view text);

}  // namespace mw
