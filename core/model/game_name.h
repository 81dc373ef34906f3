#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/base/names.h"
#include "core/model/extras.h"

namespace mw {

enum class Subject : std::uint8_t { Color, Kind, Special, Element, Enemy, TeamHero };
template <>
struct EnumNames<Subject> {
    static constexpr std::array names{"color", "kind", "special", "element", "enemy", "hero"};
};

/// What the designer's game calls one thing, and how it looks there. Any of the three may be empty.
struct GameName {
    Subject type = Subject::Color;
    std::string target;   ///< In lower case: "2", "bomb", "crate", or a fighter's name.
    std::string name;     ///< For people.
    std::string key;      ///< For the game, in exports.
    std::string picture;  ///< A stock picture's name, or a path from the level's folder.
    Extras extras;

    friend bool operator==(const GameName&, const GameName&) = default;
};

}  // namespace mw
