#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/base/names.h"

namespace mw {

enum class Special : std::uint8_t { None, Row, Column, Bomb, Rainbow, Flyer };
template <>
struct EnumNames<Special> {
    static constexpr std::array names{"none", "row", "column", "bomb", "rainbow", "flyer"};
};

constexpr bool isLine(Special special) {
    return special == Special::Row || special == Special::Column;
}

/// What one cell holds on one layer. The floor and cover layers hold only Empty and Element.
struct Token {
    enum class Kind : std::uint8_t {
        Empty,    ///< `.`
        Hole,     ///< `#`
        Random,   ///< `?`, or `?+bomb`
        Tile,     ///< `2`, or `2+bomb`
        Special,  ///< Without a colour: `rainbow`, and in blast `row`, `column` and `bomb`.
        Element,  ///< `crate`, `crate:2`, `lock:2:color=3`
    };

    Kind kind = Kind::Empty;
    Special special = Special::None;
    int color = 0;  ///< A tile's colour or link kind, from 1. On an element, the one colour that hits this copy, or 0.
    int hits = 0;   ///< The hits that an element has left, always spelled out. 0 if nothing breaks it.
    std::string element;
    std::string attributes;  ///< Attributes that this program does not know, as written: `:glow=1`.

    static Token hole() { return {.kind = Kind::Hole}; }
    static Token random() { return {.kind = Kind::Random}; }
    static Token tile(int color, Special special = Special::None) {
        return {.kind = Kind::Tile, .special = special, .color = color};
    }
    static Token colorless(Special special) { return {.kind = Kind::Special, .special = special}; }

    bool isEmpty() const { return kind == Kind::Empty; }
    bool isHole() const { return kind == Kind::Hole; }
    bool isRandom() const { return kind == Kind::Random; }
    bool isTile() const { return kind == Kind::Tile; }
    bool isElement() const { return kind == Kind::Element; }

    friend bool operator==(const Token&, const Token&) = default;
};

}  // namespace mw
