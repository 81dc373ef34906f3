#pragma once

#include "core/formats/codec/board_keys.h"

/// What a level and a pack can both hold.
namespace mw::codec {

template <>
struct Keys<Rules> {
    static void visit(const auto& keys, const Context& /*context*/) {
        constexpr Number kSize{0, kMostCells};
        constexpr Number kRadius{0, limits::kBlastRadius};
        constexpr Number kScore{0, limits::kScoreConstant};
        keys("specials", &Rules::specials, Plain{});
        keys("refill", &Rules::refill, Plain{});
        keys("slide", &Rules::slide, Plain{});
        keys("shuffle", &Rules::shuffle, Plain{});
        keys("gravity", &Rules::gravity, Plain{});
        keys("lineAt", &Rules::lineAt, kSize);
        keys("bombAt", &Rules::bombAt, kSize);
        keys("rainbowAt", &Rules::rainbowAt, kSize);
        keys("flyers", &Rules::flyers, Plain{});
        keys("bombRadius", &Rules::bombRadius, kRadius);
        keys("bigBombRadius", &Rules::bigBombRadius, kRadius);
        keys("scoring", &Rules::scoring, Plain{});
        keys("tileScore", &Rules::tileScore, kScore);
        keys("bonusScore", &Rules::bonusScore, kScore);
        keys("emptyBonus", &Rules::emptyBonus, Number{});
        keys("minGroup", &Rules::minGroup, Number{1, kMostCells});
        keys("chainGroup", &Rules::chainGroup, kSize);
        keys("closeColumns", &Rules::closeColumns, Plain{});
        keys("outsidePaths", &Rules::outsidePaths, Plain{});
        keys("shift", &Rules::shift, Plain{});
        keys("shuffles", &Rules::shuffles, Number{0, limits::kShuffles});
        keys("difficulty", &Rules::difficulty, Number{0, 100});
        keys("secondsPerMove", &Rules::secondsPerMove, Number{1, limits::kSeconds});
    }
};

template <>
struct Keys<Element> {
    static void visit(const auto& keys, const Context& context) {
        keys("name", &Element::name, Word{}, Presence::Required);
        keys("layer", &Element::layer, Plain{}, Presence::Always);
        keys("hits", &Element::hits, Number{0, limits::kHits}, Presence::Always);
        keys("hitByClearBeside", &Element::hitByClearBeside, Plain{});
        keys("hitByClearOn", &Element::hitByClearOn, Plain{});
        keys("hitBySpecial", &Element::hitBySpecial, Plain{});
        keys("color", &Element::color, Number{0, maxColors(context.level.mode)});
        keys("falls", &Element::falls, Plain{});
        keys("swappable", &Element::swappable, Plain{});
        keys("exits", &Element::exits, Plain{});
        keys("pins", &Element::pins, Plain{});
        keys("spreads", &Element::spreads, Plain{});
        keys("leaves", &Element::leaves, Word{});
        keys("emits", &Element::emits, Word{});
        keys("picture", &Element::picture, Plain{});
    }
    static void check(const JsonCursor& cursor, const Element& element, const Context& /*context*/) {
        if (!isElementName(element.name))
            cursor.fail(excerpt(element.name) +
                        " cannot name an element; use a letter, then letters, digits, _ or -, " +
                        std::to_string(limits::kElementName) + " at most, and no word that tokens already use");
    }
};

template <>
struct Keys<GameName> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("type", &GameName::type, Plain{}, Presence::Required);
        keys("target", &GameName::target, Word{}, Presence::Required);
        keys("name", &GameName::name, Plain{});
        keys("key", &GameName::key, Scalar{});
        keys("picture", &GameName::picture, Plain{});
    }
};

struct GameNames : List<> {
    static void read(const JsonCursor& cursor, std::vector<GameName>& names, const Context& context) {
        List<>{limits::kGameNames}.read(cursor, names, context);
        std::set<std::pair<Subject, std::string_view>> seen;
        for (std::size_t index = 0; index < names.size(); ++index)
            if (!seen.emplace(names[index].type, names[index].target).second)
                cursor.items()[index].fail(R"(an earlier entry has the same "type" and "target")");
    }
};

}  // namespace mw::codec
