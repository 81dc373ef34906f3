#pragma once

#include <array>
#include <cstdint>

#include "core/base/enum_set.h"

namespace mw {

/// Something that a level may use. A fast path or a proof names the mechanics that it is right for, so that a new one
/// switches it off until someone has thought about it.
enum class Mechanic : std::uint8_t {
    Holes,
    Walls,
    Portals,
    Spawners,
    Exits,
    Refills,
    Slides,
    Chains,
    ClosingLanes,
    Shifts,
    Shuffles,
    ScriptedRefills,
    ForcedMoves,
    Combat,
    Specials,
    Flyers,
    Elements,
    ColoredElements,
    Items,
    Swappables,
    Spreaders,
    Producers,  ///< Elements that leave or emit a piece.

    // Version 1 lacks these, so a file that uses one lists its name under `requires`. The names never change.
    EdgeWalls,  ///< On the board's top or left edge.
};
template <>
struct EnumNames<Mechanic> {
    static constexpr std::array names{"holes",     "walls",           "portals",         "spawners",     "exits",
                                      "refills",   "slides",          "chains",          "closingLanes", "shifts",
                                      "shuffles",  "scriptedRefills", "forcedMoves",     "combat",       "specials",
                                      "flyers",    "elements",        "coloredElements", "items",        "swappables",
                                      "spreaders", "producers",       "edgeWalls"};
};

using Mechanics = EnumSet<Mechanic>;

constexpr Mechanics kAddedMechanics = Mechanics::all().except(Mechanics::before(Mechanic::EdgeWalls));

/// The shape of the board, and what may be played on it. None of these moves a piece or brings one.
constexpr Mechanics kLayoutMechanics{Mechanic::Holes, Mechanic::Walls,    Mechanic::EdgeWalls,
                                     Mechanic::Exits, Mechanic::Shuffles, Mechanic::ForcedMoves};
/// These move the pieces that there are, with no draw.
constexpr Mechanics kFlowMechanics{Mechanic::Portals, Mechanic::Slides, Mechanic::ClosingLanes, Mechanic::Shifts};
/// These bring new pieces in.
constexpr Mechanics kRefillMechanics{Mechanic::Refills, Mechanic::Spawners, Mechanic::ScriptedRefills};
/// Elements that take hits and go, and do nothing to the cells around them.
constexpr Mechanics kPassiveElementMechanics{Mechanic::Elements, Mechanic::ColoredElements, Mechanic::Items,
                                             Mechanic::Swappables};

}  // namespace mw
