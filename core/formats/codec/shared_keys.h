#pragma once

#include "core/formats/codec/board_keys.h"
#include "core/model/rule_fields.h"
#include "core/model/trait_fields.h"

/// What a level and a pack can both hold.
namespace mw::codec {

template <>
struct Keys<Element> : DescribedKeys<Element> {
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
        keys({"type", "", Presence::Required}, &GameName::type, Plain{});
        keys({"target", "A colour's or kind's number, or the name of a special, an element or a fighter.",
              Presence::Required},
             &GameName::target, Word{});
        keys({"name", "For people."}, &GameName::name, Plain{});
        keys({"key", "For the game, in exports."}, &GameName::key, Scalar{});
        keys({"picture", "A stock picture's name, or a path from this file's folder."}, &GameName::picture, Plain{});
    }
};

struct GameNames : List<> {
    GameNames() : List<>{limits::kGameNames} {}

    static void read(const JsonCursor& cursor, std::vector<GameName>& names, const Context& context) {
        List<>{limits::kGameNames}.read(cursor, names, context);
        std::set<std::pair<Subject, std::string_view>> seen;
        for (std::size_t index = 0; index < names.size(); ++index)
            if (!seen.emplace(names[index].type, names[index].target).second)
                cursor.items()[index].fail(R"(an earlier entry has the same "type" and "target")");
    }
};

}  // namespace mw::codec
