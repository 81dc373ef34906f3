#pragma once

#include <cstdint>

namespace mw {

/// A move as the engine holds it: the indices of its cells, which are equal for a tap.
struct Action {
    std::uint16_t from;
    std::uint16_t to;

    static constexpr Action of(int from, int to) {
        return {static_cast<std::uint16_t>(from), static_cast<std::uint16_t>(to)};
    }
    static constexpr Action skill(int hero, int target) { return of(kFirstHero + hero, target); }

    constexpr bool isSkill() const { return from >= kFirstHero; }
    constexpr int hero() const { return from - kFirstHero; }

    friend bool operator==(const Action&, const Action&) = default;

private:
    static constexpr int kFirstHero = 0xff00;
};

}  // namespace mw
