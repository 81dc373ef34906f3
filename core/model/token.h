#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/model/grid.h"

namespace mw {

enum class Special : std::uint8_t { None, Row, Column, Bomb, Rainbow, Flyer };
template <>
struct EnumNames<Special> {
    static constexpr std::array names{"none", "row", "column", "bomb", "rainbow", "flyer"};
};

constexpr bool isLine(Special special) {
    return special == Special::Row || special == Special::Column;
}

/// What one cell holds on one layer. The floor and cover layers hold only Empty and Element. Every cell of a large
/// element holds the whole token, and says which `part` it is: see footprint.h.
struct Token {
    enum class Kind : std::uint8_t {
        Empty,    ///< `.`
        Hole,     ///< `#`
        Random,   ///< `?`, `?+bomb` or `?+fuse`
        Tile,     ///< `2`, `2+bomb` or `2+fuse`
        Special,  ///< Without a colour: `rainbow`, and in blast `row`, `column` and `bomb`.
        Element,  ///< `crate`, `crate:2`, `lock:2:color=3`
        Part,     ///< `+`, only until a reader has joined it to its element.
    };

    Kind kind = Kind::Empty;
    Special special = Special::None;
    int color = 0;  ///< A tile's colour or link kind, from 1. On an element, the one colour that hits this copy, or 0.
    int hits = 0;   ///< The hits that an element has left, always spelled out. 0 if nothing breaks it.
    std::string element;     ///< On a tile or a `?`, its rider.
    std::string attributes;  ///< Attributes that this program does not know, as written: `:glow=1`.
    int width = 1;
    int height = 1;
    Cell part{};       ///< From the element's top left.
    int timer = 0;     ///< The moves that this copy's timer runs for, always spelled out. 0 if it has none.
    int timeLeft = 0;  ///< If the timer has run for a while, what is left of it. Otherwise 0.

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
    bool hasRider() const { return !isElement() && !element.empty(); }
    bool isLarge() const { return width > 1 || height > 1; }
    /// False for the cells of a large element that a file spells `+`.
    bool isCorner() const { return part == Cell{}; }
    /// What a player reads on its timer, or 0.
    int countdown() const { return timeLeft > 0 ? timeLeft : timer; }

    /// The rider as a token of its own, or an empty one.
    Token rider() const {
        if (!hasRider()) return {};
        return {
            .kind = Kind::Element, .element = element, .attributes = attributes, .timer = timer, .timeLeft = timeLeft};
    }
    /// This tile with a rider in place of its special or its old rider. An empty one takes the rider off.
    Token carrying(const Token& rider) const {
        return {kind,
                rider.isEmpty() ? special : Special::None,
                color,
                0,
                rider.element,
                rider.attributes,
                1,
                1,
                {},
                rider.timer,
                rider.timeLeft};
    }

    friend bool operator==(const Token&, const Token&) = default;
};

/// Most boards have no floor and no cover, and those layers would be two thirds of a level's memory.
template <>
inline constexpr bool kSharesBlanks<Token> = true;

}  // namespace mw
