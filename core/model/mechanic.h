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
    LargeElements,
    Riders,
    Timers,
    Behaviors,
    TileEffects,  ///< Behaviours that clear or recolour tiles.
    ClearsAnywhere,
    LineStoppers,
    Coats,
    Conveyors,
    CellGravity,
    Quotas,
    ColorWeights,
    SeedPools,
    SwapFires,
    TapFires,
    ColorlessSpecials,
    BombTwice,
    BombShapes,
    FlyerTargets,
    CombinationGoals,
    Boosters,
    Clock,
    BattleEffects,  ///< Those from EffectType::Shield to Revive.
    StageRules,
    BossPhases,
    BoardSkills,
    Teams,  ///< Of a pack.
};
template <>
struct EnumNames<Mechanic> {
    static constexpr std::array names{"holes",
                                      "walls",
                                      "portals",
                                      "spawners",
                                      "exits",
                                      "refills",
                                      "slides",
                                      "chains",
                                      "closingLanes",
                                      "shifts",
                                      "shuffles",
                                      "scriptedRefills",
                                      "forcedMoves",
                                      "combat",
                                      "specials",
                                      "flyers",
                                      "elements",
                                      "coloredElements",
                                      "items",
                                      "swappables",
                                      "spreaders",
                                      "producers",
                                      "edgeWalls",
                                      "largeElements",
                                      "riders",
                                      "timers",
                                      "behaviors",
                                      "tileEffects",
                                      "clearsAnywhere",
                                      "lineStoppers",
                                      "coats",
                                      "conveyors",
                                      "cellGravity",
                                      "quotas",
                                      "colorWeights",
                                      "seedPools",
                                      "swapFires",
                                      "tapFires",
                                      "colorlessSpecials",
                                      "bombTwice",
                                      "bombShapes",
                                      "flyerTargets",
                                      "combinationGoals",
                                      "boosters",
                                      "clock",
                                      "battleEffects",
                                      "stageRules",
                                      "bossPhases",
                                      "boardSkills",
                                      "teams"};
};

using Mechanics = EnumSet<Mechanic>;

constexpr Mechanics kAddedMechanics = Mechanics::all().except(Mechanics::before(Mechanic::EdgeWalls));

/// The shape of the board, and what may be played on it. None of these moves a piece or brings one. Bots,
/// proofs and the solver use no booster, and only a playtest takes any time.
constexpr Mechanics kLayoutMechanics{Mechanic::Holes,     Mechanic::Walls,    Mechanic::EdgeWalls,
                                     Mechanic::Exits,     Mechanic::Shuffles, Mechanic::ForcedMoves,
                                     Mechanic::SeedPools, Mechanic::Boosters, Mechanic::CombinationGoals,
                                     Mechanic::Clock};
/// These move the pieces that there are, with no draw.
constexpr Mechanics kFlowMechanics{Mechanic::Portals, Mechanic::Slides, Mechanic::ClosingLanes, Mechanic::Shifts,
                                   Mechanic::CellGravity};
/// These bring new pieces in.
constexpr Mechanics kRefillMechanics{Mechanic::Refills, Mechanic::Spawners, Mechanic::ScriptedRefills,
                                     Mechanic::ColorWeights};
/// Elements that take hits and go, and do nothing to the cells around them.
constexpr Mechanics kPassiveElementMechanics{Mechanic::Elements,   Mechanic::ColoredElements, Mechanic::Items,
                                             Mechanic::Swappables, Mechanic::Riders,          Mechanic::LineStoppers};
/// These concern the heroes and the enemies, and leave the board alone.
constexpr Mechanics kFightMechanics{Mechanic::Combat, Mechanic::BattleEffects, Mechanic::StageRules,
                                    Mechanic::BossPhases};
/// Ways to make and fire a special, none of which draws or adds a round.
constexpr Mechanics kSpecialVariants{Mechanic::SwapFires, Mechanic::TapFires, Mechanic::ColorlessSpecials,
                                     Mechanic::BombShapes, Mechanic::FlyerTargets};

}  // namespace mw
