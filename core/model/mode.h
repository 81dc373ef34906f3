#pragma once

#include "core/model/limits.h"
#include "core/model/mechanic.h"

namespace mw {

enum class Mode : std::uint8_t { Swap, Blast, Battle, Link };
template <>
struct EnumNames<Mode> {
    static constexpr std::array names{"swap", "blast", "battle", "link"};
};
inline constexpr std::array<Mode, 4> kModes{Mode::Swap, Mode::Blast, Mode::Battle, Mode::Link};

using ModeSet = EnumSet<Mode>;

enum class Gesture : std::uint8_t {
    Swap,  ///< Of two neighbours, after which matches cascade.
    Tap,   ///< On a group.
    Link,  ///< Of a pair. Every tile needs its partner, so none enters or is taken, and an empty board wins.
};

/// What a mode has and allows. Ask this, and not which mode it is.
struct ModeType {
    Gesture gesture;
    int colors;  ///< The most that a level may have.
    bool coloredSpecials;
    Mechanics mechanics;
};

constexpr ModeType typeOf(Mode mode) {
    constexpr Mechanics kOfBattles = kFightMechanics.with(Mechanic::BoardSkills);
    constexpr Mechanics kOfOneMode =
        kOfBattles | Mechanics{Mechanic::Chains, Mechanic::ClosingLanes, Mechanic::Shifts, Mechanic::Clock};
    constexpr Mechanics kShared = Mechanics::all().except(kOfOneMode);
    constexpr Mechanics kBlast = kShared | Mechanics{Mechanic::Chains, Mechanic::ClosingLanes};
    // A link deal is proved by playing it through, so link has only what that play foresees.
    constexpr Mechanics kLink =
        kLayoutMechanics | kPassiveElementMechanics |
        Mechanics{Mechanic::Shifts,    Mechanic::Spreaders,      Mechanic::Producers, Mechanic::LargeElements,
                  Mechanic::Behaviors, Mechanic::ClearsAnywhere, Mechanic::Coats};
    switch (mode) {
    case Mode::Swap: return {Gesture::Swap, limits::kColors, true, kShared};
    case Mode::Blast: return {Gesture::Tap, limits::kColors, false, kBlast};
    case Mode::Battle: return {Gesture::Swap, limits::kColors, true, kShared | kOfBattles};
    case Mode::Link: break;
    }
    return {Gesture::Link, limits::kLinkKinds, false, kLink};
}

constexpr bool swapsTiles(Mode mode) {
    return typeOf(mode).gesture == Gesture::Swap;
}
constexpr bool tapsGroups(Mode mode) {
    return typeOf(mode).gesture == Gesture::Tap;
}
constexpr bool linksPairs(Mode mode) {
    return typeOf(mode).gesture == Gesture::Link;
}
constexpr bool allows(Mode mode, Mechanic mechanic) {
    return typeOf(mode).mechanics.has(mechanic);
}
constexpr bool hasCombat(Mode mode) {
    return allows(mode, Mechanic::Combat);
}
/// The highest colour or link kind.
constexpr int maxColors(Mode mode) {
    return typeOf(mode).colors;
}

constexpr ModeSet modesWith(Gesture gesture) {
    ModeSet found;
    for (const Mode mode : kModes) found.addIf(mode, typeOf(mode).gesture == gesture);
    return found;
}

constexpr ModeSet modesWith(Mechanic mechanic) {
    ModeSet found;
    for (const Mode mode : kModes) found.addIf(mode, allows(mode, mechanic));
    return found;
}

}  // namespace mw
