#pragma once

#include <cstdint>

#include "core/model/move.h"

namespace mw {

/// A move as the engine holds it: the indices of its cells, which are equal for a tap, or a hero and a target, or extra
/// moves.
struct Action {
    // One word, so that it travels in a register.
    Move::Kind kind;
    std::int16_t from;
    std::int16_t to;

    static constexpr Action of(Move::Kind kind, int from, int to) {
        return {kind, static_cast<std::int16_t>(from), static_cast<std::int16_t>(to)};
    }
    static constexpr Action pair(int from, int to) { return of(Move::Kind::Pair, from, to); }
    static constexpr Action tap(int cell) { return of(Move::Kind::Tap, cell, cell); }
    static constexpr Action skill(int hero, int target) { return of(Move::Kind::Skill, hero, target); }

    constexpr bool costsMove() const { return Move::costsMove(kind); }
    constexpr bool isSkill() const { return kind == Move::Kind::Skill; }

    friend auto operator<=>(const Action&, const Action&) = default;
};

}  // namespace mw
