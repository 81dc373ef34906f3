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
             .look = {Topic::Body, 0, "Layer",
                      "Pieces: in place of a tile|Floor: under a tile|Cover: over a tile|Rider: on a tile"}},
            &Element::layer);
        row({.key = "hits",
             .help = "What a painted copy starts with. With 0, nothing breaks it.",
             .range = {0, limits::kHits},
             .presence = Presence::Always,
             .layers = kOnCells,
             .look = {Topic::Body, 10, "Hits", "Never breaks"}},
            &Element::hits);
        visitHits(row);
        visitConduct(row);
        visitSize(row);
        visitDeeds(row);
        row({.key = "picture", .help = "A stock picture's name, or a path from this file's folder."},
            &Element::picture);
    }

private:
    static constexpr LayerSet kOnCells{Layer::Pieces, Layer::Floor, Layer::Cover};

    static bool isHitByClears(const Element& element) {
        return element.hitByClearBeside || element.hitByClearOn || element.hitByClearAnywhere ||
               element.does(Deed::Recolor);
    }

    static void visitHits(const auto& row) {
        row({.key = "hitByClearBeside",
             .help = "A clear on one of its four neighbours hits it.",
             .layers = kOnCells,
             .look = {Topic::HitBy, 0, "A clear beside it"}},
            &Element::hitByClearBeside);
        row({.key = "hitByClearOn",
             .help = "A clear of the tile on its cell hits it.",
             .layers = {Layer::Floor, Layer::Cover},
             .look = {Topic::HitBy, 10, "A clear on its cell"}},
            &Element::hitByClearOn);
        row({.key = "hitByClearAnywhere",
             .help = "Each cleared tile is one hit, wherever it is.",
             .layers = kOnCells,
             .mechanic = Mechanic::ClearsAnywhere,
             .look = {Topic::HitBy, 20, "Each clear, anywhere"}},
            &Element::hitByClearAnywhere);
        row({.key = "hitBySpecial",
             .help = "A special that reaches its cell hits it.",
             .layers = kOnCells,
             .look = {Topic::HitBy, 30, "A special"}},
            &Element::hitBySpecial);
        row({.key = "color",
             .help = "If set, only clears of this colour count.",
             .content = Content::Color,
             .layers = kOnCells,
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
             .layers = kOnCells,
             .mechanic = Mechanic::Spreaders,
             .look = {Topic::Conduct, 40, "Spreads when none is hit"}},
            &Element::spreads);
        row({.key = "leaves",
             .help = "The piece that takes its place when it breaks.",
             .content = Content::Product,
             .layers = kOnCells,
             .mechanic = Mechanic::Producers,
             .look = {Topic::Conduct, 80, "Leaves", "Nothing"}},
            &Element::leaves);
        row({.key = "emits",
             .help = "The piece that replaces a tile beside it at each hit.",
             .content = Content::Product,
             .layers = kOnCells,
             .mechanic = Mechanic::Producers,
             .look = {Topic::Conduct, 90, "Emits", "Nothing"}},
            &Element::emits);
        row({.key = "stopsLines",
             .help = "A line special hits it and goes no further.",
             .layers = kOnCells,
             .mechanic = Mechanic::LineStoppers,
             .look = {Topic::Conduct, 50, "Stops line specials"}},
            &Element::stopsLines);
        row({.key = "coats",
             .help = "A group or a blast that clears a tile on it lays it under all the tiles that it clears.",
             .layers = {Layer::Floor},
             .mechanic = Mechanic::Coats,
             .look = {Topic::Conduct, 60, "Coats what clears with it"}},
            &Element::coats);
    }

    static void visitSize(const auto& row) {
        row({.key = "width",
             .help = "In cells. A copy may have its own.",
             .range = {1, limits::kSide},
             .layers = kOnCells,
             .mechanic = Mechanic::LargeElements,
             .look = {Topic::Size, 0, "Width"}},
            &Element::width);
        row({.key = "height",
             .help = "In cells. A copy may have its own.",
             .range = {1, limits::kSide},
             .layers = kOnCells,
             .mechanic = Mechanic::LargeElements,
             .look = {Topic::Size, 10, "Height"}},
            &Element::height);
        row({.key = "hitsEachCell",
             .help = "A large one takes a hit for each of its cells that is hit, and not one a round.",
             .layers = kOnCells,
             .mechanic = Mechanic::LargeElements,
             .look = {Topic::Size, 20, "Each cell takes its own hit"}},
            &Element::hitsEachCell);
    }

    static void visitDeeds(const auto& row) {
        row({.key = "timer",
             .help = "It counts down after each move, and starts again at 0. A copy may have its own.",
             .range = {0, limits::kTimer},
             .mechanic = Mechanic::Timers,
             .look = {Topic::Timer, 0, "Timer", "None"}},
            &Element::timer);
        row({.key = "hitResetsTimer",
             .help = "It then does not count down in that turn.",
             .layers = kOnCells,
             .mechanic = Mechanic::Timers,
             .look = {Topic::Timer, 10, "A hit starts the timer again"}},
            &Element::hitResetsTimer);
        row({.key = "behaviors",
             .help = "What it does, in order.",
             .range = {0, limits::kBehaviors},
             .mechanic = Mechanic::Behaviors},
            &Element::behaviors);
    }
};

}  // namespace mw
