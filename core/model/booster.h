#pragma once

#include "core/model/extras.h"
#include "core/model/field.h"

namespace mw {

enum class BoosterType : std::uint8_t { Hammer, Row, Column, Switch, Shuffle, Extra, Hint };
template <>
struct EnumNames<BoosterType> {
    static constexpr std::array names{"hammer", "row", "column", "switch", "shuffle", "extra", "hint"};
};
inline constexpr std::array kBoosterTypes{BoosterType::Hammer, BoosterType::Row,     BoosterType::Column,
                                          BoosterType::Switch, BoosterType::Shuffle, BoosterType::Extra,
                                          BoosterType::Hint};

/// In link the others would part a pair. Only there is finding a move what the player pays for.
constexpr bool allows(Mode mode, BoosterType type) {
    if (type == BoosterType::Hint) return linksPairs(mode);
    return !linksPairs(mode) || type == BoosterType::Shuffle || type == BoosterType::Extra;
}

/// A booster that a level allows, and how often.
struct Booster {
    BoosterType type = BoosterType::Hammer;
    int count = 1;
    int moves = 5;  ///< Extra: the most that one use gives.
    Extras extras;

    friend bool operator==(const Booster&, const Booster&) = default;
};
template <>
struct Fields<Booster> {
    static void visit(const auto& row) {
        row({.key = "type", .presence = Presence::Required}, &Booster::type);
        row({.key = "count",
             .help = "How often a game may use it.",
             .range = {0, limits::kBoosters},
             .presence = Presence::Always},
            &Booster::count);
        row({.key = "moves",
             .help = "For extra: the most moves that one use gives.",
             .range = {1, limits::kBoosters},
             .when = [](const Booster& it) { return it.type == BoosterType::Extra; }},
            &Booster::moves);
    }
};

}  // namespace mw
