#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/model/grid.h"

namespace mw {

struct Move {
    enum class Kind : unsigned { Pair, Tap, Skill };

    Kind kind = Kind::Tap;
    Cell from;
    Cell to;
    int hero = 0;
    int target = 0;  ///< An enemy of the current wave, or a hero if the skill is aimed at one ally.

    /// Swaps or links two cells.
    static Move pair(Cell from, Cell to) { return {.kind = Kind::Pair, .from = from, .to = to}; }
    static Move tap(Cell cell) { return {.kind = Kind::Tap, .from = cell, .to = cell}; }
    static Move skill(int hero, int target) { return {.kind = Kind::Skill, .hero = hero, .target = target}; }

    bool costsMove() const { return costsMove(kind); }
    /// Whether it names cells of the board, in `from` and `to`.
    bool hasCells() const { return kind != Kind::Skill; }

    /// Only these count against the limit, and start the end of a turn.
    static constexpr bool costsMove(Kind kind) { return kind == Kind::Pair || kind == Kind::Tap; }

    friend bool operator==(const Move&, const Move&) = default;
};

/// `3,2`
std::string toText(Cell cell);
/// `3,2-3,3`, `3,2` or `skill:0@2`.
std::string toText(const Move& move);
std::optional<Move> parseMove(std::string_view text);

}  // namespace mw
