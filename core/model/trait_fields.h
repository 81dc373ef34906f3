#pragma once

#include "core/model/element.h"
#include "core/model/field.h"

namespace mw {

template <>
struct Fields<Element> {
    static void visit(const auto& row) {
        row({.key = "name",
             .help = "Its token: a letter, then letters, digits, _ or -.",
             .content = Content::Word,
             .presence = Presence::Required},
            &Element::name);
        row({.key = "layer",
             .presence = Presence::Always,
             .look = {Topic::Body, 0, "Layer", "Pieces: in place of a tile|Floor: under a tile|Cover: over a tile"}},
            &Element::layer);
        row({.key = "hits",
             .help = "What a painted copy starts with. With 0, nothing breaks it.",
             .range = {0, limits::kHits},
             .presence = Presence::Always,
             .look = {Topic::Body, 10, "Hits", "Never breaks"}},
            &Element::hits);
        visitHits(row);
        visitConduct(row);
        row({.key = "picture", .help = "A stock picture's name, or a path from this file's folder."},
            &Element::picture);
    }

private:
    static bool isHitByClears(const Element& element) { return element.hitByClearBeside || element.hitByClearOn; }

    static void visitHits(const auto& row) {
        row({.key = "hitByClearBeside",
             .help = "A clear on one of its four neighbours hits it.",
             .look = {Topic::HitBy, 0, "A clear beside it"}},
            &Element::hitByClearBeside);
        row({.key = "hitByClearOn",
             .help = "A clear of the tile on its cell hits it.",
             .layers = {Layer::Floor, Layer::Cover},
             .look = {Topic::HitBy, 10, "A clear on its cell"}},
            &Element::hitByClearOn);
        row({.key = "hitBySpecial",
             .help = "A special that reaches its cell hits it.",
             .look = {Topic::HitBy, 30, "A special"}},
            &Element::hitBySpecial);
        row({.key = "color",
             .help = "If set, only clears of this colour count.",
             .content = Content::Color,
             .mechanic = Mechanic::ColoredElements,
             .when = isHitByClears,
             .look = {Topic::HitBy, 40, "Clears of", "Any colour"}},
            &Element::color);
    }

    static void visitConduct(const auto& row) {
        row({.key = "falls",
             .help = "Otherwise it holds up what is above it.",
             .layers = {Layer::Pieces},
             .look = {Topic::Conduct, 0, "Falls like a tile"}},
            &Element::falls);
        row({.key = "swappable",
             .help = "It may be swapped with a tile that then matches.",
             .layers = {Layer::Pieces},
             .mechanic = Mechanic::Swappables,
             .look = {Topic::Conduct, 10, "Can be swapped"}},
            &Element::swappable);
        row({.key = "exits",
             .help = "It leaves the board at an exit.",
             .layers = {Layer::Pieces},
             .mechanic = Mechanic::Items,
             .look = {Topic::Conduct, 20, "Is an item that drops to an exit"}},
            &Element::exits);
        row({.key = "pins",
             .help = "Its piece cannot be swapped and does not fall.",
             .layers = {Layer::Cover},
             .look = {Topic::Conduct, 30, "Pins the piece under it"}},
            &Element::pins);
        row({.key = "spreads",
             .help = "After a move that hit none of its kind, it takes a neighbouring cell.",
             .mechanic = Mechanic::Spreaders,
             .look = {Topic::Conduct, 40, "Spreads when none is hit"}},
            &Element::spreads);
        row({.key = "leaves",
             .help = "The piece that takes its place when it breaks.",
             .content = Content::Product,
             .mechanic = Mechanic::Producers,
             .look = {Topic::Conduct, 80, "Leaves", "Nothing"}},
            &Element::leaves);
        row({.key = "emits",
             .help = "The piece that replaces a tile beside it at each hit.",
             .content = Content::Product,
             .mechanic = Mechanic::Producers,
             .look = {Topic::Conduct, 90, "Emits", "Nothing"}},
            &Element::emits);
    }
};

}  // namespace mw
