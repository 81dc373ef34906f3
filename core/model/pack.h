#pragma once

#include "core/model/calibration.h"
#include "core/model/level.h"
#include "core/model/tune_limits.h"

namespace mw {

/// What the levels of one folder share. It does not list them, so that adding a level changes no other file.
struct Pack {
    std::string name;
    std::string notes;
    /// Where a level of each mode starts from, in the order of Mode.
    std::array<Rules, 4> rules{defaultRules(Mode::Swap), defaultRules(Mode::Blast), defaultRules(Mode::Battle),
                               defaultRules(Mode::Link)};
    Extras ruleExtras;  ///< The unknown keys among the rules for all modes.
    std::vector<Element> elements;
    std::vector<GameName> names;
    std::vector<Hero> heroes;  ///< The team of each battle that has none of its own.
    std::vector<Team> teams;   ///< Others, that its battles are tested with.
    std::vector<Hero> heroTemplates;
    std::vector<Enemy> enemyTemplates;
    std::optional<Calibration> calibration;
    std::optional<TuneLimits> tuneLimits;
    Extras extras;
    std::string folder;  ///< Where it was found, which its file does not hold.

    Rules& rulesFor(Mode mode) { return rules[static_cast<std::size_t>(mode)]; }
    const Rules& rulesFor(Mode mode) const { return rules[static_cast<std::size_t>(mode)]; }

    friend bool operator==(const Pack&, const Pack&) = default;
};

/// What the pack's file lists under `requires`.
Mechanics requirementsOf(const Pack& pack);

/// A blank level with the rules and heroes of `pack`, which may be empty.
Level blankLevel(Mode mode, int width, int height, const PackRef& pack);

/// The same level as a member of `pack`, or of none. What it uses of its old pack becomes its own, so it plays, looks
/// and exports as before.
Level movedToPack(Level level, const PackRef& pack);

}  // namespace mw
