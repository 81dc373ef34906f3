#pragma once

#include <string>

#include "core/model/extras.h"
#include "core/model/field.h"

namespace mw {

enum class Trigger : std::uint8_t {
    Hit,  ///< Every hit, the last included.
    Break,
    Timer,
    Swap,  ///< With any tile. That makes the swap legal, and uses the element up.
    Exit,
};
template <>
struct EnumNames<Trigger> {
    static constexpr std::array names{"hit", "break", "timer", "swap", "exit"};
};

enum class Deed : std::uint8_t { Hit, Place, Become, Recolor, Collect, AddMoves, Lose };
template <>
struct EnumNames<Deed> {
    static constexpr std::array names{"hit", "place", "become", "recolor", "collect", "addMoves", "lose"};
};

/// Measured from all of an element's cells.
enum class Reach : std::uint8_t { Self, Beside, Square, Row, Column, Cross, Whole };
template <>
struct EnumNames<Reach> {
    static constexpr std::array names{"self", "beside", "square", "row", "column", "cross", "board"};
};

struct PieceChoice {
    std::string piece;
    int weight = 1;
    Extras extras;

    friend bool operator==(const PieceChoice&, const PieceChoice&) = default;
};
template <>
struct Fields<PieceChoice> {
    static void visit(const auto& row) {
        row({.key = "piece", .content = Content::Product, .presence = Presence::Required}, &PieceChoice::piece);
        row({.key = "weight", .range = {1, limits::kWeight}}, &PieceChoice::weight);
    }
};

/// Something that an element does. One that names nothing is a design error, and does nothing.
struct Behavior {
    Trigger on = Trigger::Break;
    Deed deed = Deed::Hit;
    Reach area = Reach::Beside;
    int radius = 1;
    int count = 0;       ///< 0 means all cells for a hit, and otherwise 1.
    std::string target;  ///< An element's name.
    std::string piece;   ///< A token of any layer.
    std::vector<PieceChoice> choices;
    Extras extras;

    bool hasArea() const { return deed == Deed::Hit || deed == Deed::Place; }

    /// Besides Behaviors, where it has one.
    std::optional<Mechanic> mechanic() const {
        if (deed == Deed::Recolor || (deed == Deed::Hit && target.empty())) return Mechanic::TileEffects;
        return deed == Deed::Lose || on == Trigger::Timer ? std::optional(Mechanic::Timers) : std::nullopt;
    }

    /// What it places or becomes, whichever way that is written.
    std::vector<PieceChoice> products() const {
        if (deed == Deed::Place && !choices.empty()) return choices;
        return deed == Deed::Place || deed == Deed::Become ? std::vector<PieceChoice>{{piece}}
                                                           : std::vector<PieceChoice>{};
    }

    friend bool operator==(const Behavior&, const Behavior&) = default;
};
template <>
struct Fields<Behavior> {
    static void visit(const auto& row) {
        row({.key = "on", .presence = Presence::Required}, &Behavior::on);
        row({.key = "do", .presence = Presence::Required}, &Behavior::deed);
        row({.key = "area",
             .help = "Measured from all of the element's cells.",
             .when = [](const Behavior& it) { return it.hasArea(); }},
            &Behavior::area);
        row({.key = "radius",
             .help = "Of a square. 1 reaches one cell all round.",
             .range = {0, limits::kBlastRadius},
             .when = [](const Behavior& it) { return it.hasArea() && it.area == Reach::Square; }},
            &Behavior::radius);
        row({.key = "count",
             .help = "How many cells, pieces, things collected or moves. 0 means all cells for a hit, and otherwise 1.",
             .range = {0, limits::kCells},
             .when =
                 [](const Behavior& it) {
                     return it.hasArea() || it.deed == Deed::Collect || it.deed == Deed::AddMoves;
                 }},
            &Behavior::count);
        row({.key = "target",
             .help = "Only elements of this name take the hit, and no tile clears.",
             .content = Content::Name,
             .when = [](const Behavior& it) { return it.deed == Deed::Hit; }},
            &Behavior::target);
        row({.key = "piece",
             .help = "The token that it places or becomes.",
             .content = Content::Product,
             .when = [](const Behavior& it) { return it.deed == Deed::Place || it.deed == Deed::Become; }},
            &Behavior::piece);
        row({.key = "choices",
             .help = "Weighted tokens to place, in place of one piece.",
             .range = {0, limits::kSpawnerChoices},
             .when = [](const Behavior& it) { return it.deed == Deed::Place; }},
            &Behavior::choices);
    }
};

}  // namespace mw
