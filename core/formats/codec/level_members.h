#pragma once

#include "core/formats/codec/battle_keys.h"
#include "core/formats/codec/shared_keys.h"
#include "core/model/pack.h"

/// The keys of a level, apart from its header and its comments.
namespace mw::codec {

template <>
struct Keys<Goal> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"type", "", Presence::Required}, &Goal::type, Plain{});
        keys({"target", "A colour such as 2, a special, an element, or tiles."}, &Goal::target, Word{});
        keys({"count"}, &Goal::count, Number{});
    }
};

template <>
struct Keys<Property> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"name", "", Presence::Required}, &Property::name, Plain{});
        keys({"value", "", Presence::Always}, &Property::value, Scalar{});
    }
};

struct Stars {
    using Scores = decltype(Level::stars);

    static void read(const JsonCursor& cursor, Scores& stars, const Context& /*context*/) {
        const std::vector<JsonCursor> scores = cursor.items(stars.size());
        for (std::size_t index = 0; index < scores.size(); ++index)
            stars[index] = scores[index].integer(0, limits::kCount);
    }
    static Json write(const Scores& stars, const Scores& /*base*/, const Context& /*context*/) {
        return Json::arrayOf(stars);
    }
    static Json schema(const Scores& stars, const Context& /*context*/) {
        return listSchema(numberSchema(0, limits::kCount), stars.size());
    }
};

/// An export also lists the built-in elements that its level uses. Reading it takes them out again.
struct Elements : List<> {
    static void read(const JsonCursor& cursor, std::vector<Element>& elements, const Context& context) {
        const PackRef& pack = context.level.pack;
        const std::size_t most = 2 * std::size_t{limits::kElements} - (pack ? pack->elements.size() : 0);
        const std::vector<Element>& builtIn = builtInElements();
        distinctBy("name", &Element::name, most + (context.isExport() ? builtIn.size() : 0))
            .read(cursor, elements, context);
        checkProducts(cursor, elements, {&context.level});
        if (!context.isExport()) return;
        for (const Element& element : builtIn) std::erase(elements, element);
        if (elements.size() > most) cursor.fail("a level may define " + std::to_string(most) + " elements at most");
    }
};

struct WinRate {
    static void read(const JsonCursor& cursor, std::optional<int>& percent, const Context& /*context*/) {
        if (!cursor.is(Json::Kind::Null)) percent = static_cast<int>(cursor.number(0, 100, 2));
    }
    static Json write(std::optional<int> percent, std::optional<int> /*base*/, const Context& /*context*/) {
        return percent ? Json::decimal(*percent, 2) : Json();
    }
    static Json schema(std::optional<int> /*percent*/, const Context& /*context*/) { return numberSchema(0, 100, 2); }
};

/// The keys that come before the board. The elements are among them, since they give tokens their meaning.
void visitSettings(const auto& keys, const Context& context) {
    keys({"rulesVersion", "The rules that the level plays by."}, &Level::rulesVersion,
         Number{1, limits::kRulesVersion});
    keys({"id", "Drawn at random when the level is created."}, &Level::id, Plain{});
    keys({"name"}, &Level::name, Plain{});
    keys({"order", "Its sort key in a pack."}, &Level::order, Scalar{});
    keys({"targetWinRate", "How hard it is meant to be.", Presence::WhenUsed}, &Level::targetWinRate, WinRate{});
    keys({"mode", "", Presence::Required}, &Level::mode, Plain{});
    keys({"colors", "How many colours ? is dealt from: up to 8, or 64 kinds in link.", Presence::Always},
         &Level::colors, Number{1, maxColors(context.level.mode)});
    keys({"seed", "Picks the deal and the refills.", Presence::Always}, &Level::seed, Number{0, limits::kSeed});
    keys({"deal", "Fixed gives every player the board and refills of the seed, and pool those of one of the seeds."},
         &Level::deal, Plain{});
    keys({"moves", "0 means no limit."}, &Level::moves, Number{0, limits::kMoves});
    keys({"seconds", "0 means no limit."}, &Level::seconds, Number{0, limits::kSeconds});
    keys({"seeds", "With the deal pool, each game has one of these.", {}, Mechanic::SeedPools}, &Level::seeds,
         List<Number>{limits::kPoolSeeds, {0, limits::kSeed}});
    keys({"colorWeights", "One a colour, for deals and refills. 0 leaves it out.", {}, Mechanic::ColorWeights},
         &Level::colorWeights, List<Number>{limits::kColors, {0, limits::kWeight}});
    keys({"goals"}, &Level::goals, List<>{limits::kGoals});
    keys({"stars", "The scores for one, two and three stars."}, &Level::stars, Stars{});
    keys({"rules"}, &Level::rules, Record{});
    keys({"elements"}, &Level::elements, Elements{});
    keys({"quotas", "Bounds on pieces that spawners offer.", {}, Mechanic::Quotas}, &Level::quotas,
         distinctBy("piece", &Quota::piece, limits::kQuotas));
    keys({"boosters", "Those that a player may use.", {}, Mechanic::Boosters}, &Level::boosters,
         distinctBy("type", &Booster::type, kBoosterTypes.size()));
}

void visitContent(const auto& keys, const Context& context) {
    keys({"board", "", context.isExport() ? Presence::Always : Presence::Required}, &Level::board, Record{});
    keys({"script"}, &Level::script, Record{});
    keys({"battle", "", hasCombat(context.level.mode) ? Presence::Always : Presence::WhenUsed}, &Level::battle,
         Record{});
    keys({"names"}, &Level::names, GameNames{});
    keys({"notes"}, &Level::notes, Plain{});
    keys({"tags"}, &Level::tags, List<Plain>{});
    keys({"properties", "For the game's own use."}, &Level::properties, List<>{});
}

}  // namespace mw::codec
