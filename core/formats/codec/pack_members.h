#pragma once

#include "core/formats/codec/battle_keys.h"
#include "core/formats/codec/shared_keys.h"
#include "core/model/pack.h"

/// The keys of a pack file.
namespace mw::codec {

inline constexpr std::array kModeRuleKeys{"swapRules", "blastRules", "battleRules", "linkRules"};

constexpr const char* kTuneLimitsKey = "tuneLimits";
constexpr const char* kCalibrationKey = "playerCalibration";

struct PackElements : List<> {
    PackElements() : List<>{limits::kElements} {}

    static void read(const JsonCursor& cursor, std::vector<Element>& elements, const Context& context) {
        distinctBy("name", &Element::name, limits::kElements).read(cursor, elements, context);
        const Level swap{.mode = Mode::Swap, .elements = elements};
        const Level blast{.mode = Mode::Blast, .elements = elements};
        const Level link{.mode = Mode::Link, .elements = elements};
        checkProducts(cursor, elements, {&swap, &blast, &link});
    }
};

void visitTitle(const auto& keys) {
    keys({"name"}, &Pack::name, Plain{});
    keys({"notes"}, &Pack::notes, Plain{});
}

void visitLists(const auto& keys) {
    keys({"elements"}, &Pack::elements, PackElements{});
    keys({"names"}, &Pack::names, GameNames{});
    keys({"heroes", "The team of each battle that has none of its own."}, &Pack::heroes, List<>{limits::kHeroes});
    keys({"teams", "Other teams, that its battles are tested with.", {}, Mechanic::Teams}, &Pack::teams,
         distinctBy("name", &Team::name, limits::kTeams));
    keys({"heroTemplates"}, &Pack::heroTemplates, List<>{limits::kTemplates});
    keys({"enemyTemplates"}, &Pack::enemyTemplates, List<>{limits::kTemplates});
}

}  // namespace mw::codec
