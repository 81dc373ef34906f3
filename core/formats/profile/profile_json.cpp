#include <algorithm>

#include "core/edit/library.h"
#include "core/edit/rule_presets.h"
#include "core/formats/codec/header.h"
#include "core/formats/codec/shared_keys.h"
#include "core/formats/json_file.h"
#include "core/formats/profile/cell_meaning.h"
#include "core/formats/profile/file_path.h"
#include "core/formats/profile/game_file.h"
#include "core/model/token_text.h"

namespace mw::codec {
namespace {

constexpr std::size_t kMostGrids = 16;
constexpr std::size_t kMostParts = 16;
constexpr std::size_t kMostTableRows = 1'000;
constexpr std::size_t kMostSpecs = 64;

/// A number or a flag counts as its spelling, and null as nothing.
std::string wordsAt(const JsonCursor& cursor) {
    if (cursor.value().isContainer()) cursor.fail("expected a text");
    return cursor.is(Json::Kind::Null) ? "" : cursor.value().text;
}

struct PathText {
    static void read(const JsonCursor& cursor, FilePath& path, const Context& /*context*/) {
        path = cursor.text();
        if (const auto error = checkPath(path)) cursor.fail(error->message);
    }
    static void read(const JsonCursor& cursor, std::optional<FilePath>& path, const Context& context) {
        read(cursor, path.emplace(), context);
    }
    static Json write(const std::optional<FilePath>& path, const std::optional<FilePath>& /*base*/,
                      const Context& /*context*/) {
        return path.value_or("");
    }
    static Json schema(const std::optional<FilePath>& /*path*/, const Context& /*context*/) {
        return typeSchema("string");
    }
};

/// An object of texts: codes with their meanings, or paths with their values.
struct TextTable {
    static void read(const JsonCursor& cursor, std::vector<Code>& codes, const Context& /*context*/) {
        codes.clear();
        for (const JsonCursor& row : ObjectCursor(cursor).rest()) codes.push_back({row.value().key, wordsAt(row)});
        if (codes.size() > kMostTableRows)
            cursor.fail("a table may have " + std::to_string(kMostTableRows) + " codes at most");
    }
    static void read(const JsonCursor& cursor, Conditions& conditions, const Context& /*context*/) {
        for (const JsonCursor& row : ObjectCursor(cursor).rest()) {
            if (const auto error = checkPath(row.value().key)) row.fail(error->message);
            conditions[row.value().key] = wordsAt(row);
        }
        if (conditions.size() > kMostParts)
            cursor.fail("there may be " + std::to_string(kMostParts) + " conditions at most");
    }
    template <class Table>
    static Json write(const Table& table, const Table& /*base*/, const Context& /*context*/) {
        Json object = Json::object();
        for (const auto& [key, value] : table) object.add(key, value);
        return object;
    }
    template <class Table>
    static Json schema(const Table& /*table*/, const Context& /*context*/) {
        return typeSchema("object").add(
            "additionalProperties",
            Json::object().add("type", Json::arrayOf(std::array{"string", "number", "boolean", "null"})));
    }
};

/// A table whose meanings are those of cells. Two codes that differ only in letter case need a list of pairs.
struct CellTable {
    static void read(const JsonCursor& cursor, std::vector<Code>& codes, const Context& context) {
        if (cursor.is(Json::Kind::Array))
            for (const JsonCursor& row : cursor.items(kMostTableRows)) {
                const std::vector<JsonCursor> pair = row.items(2);
                if (pair.size() < 2) row.fail("expected a code and its meaning");
                codes.push_back({wordsAt(pair[0]), wordsAt(pair[1])});
            }
        else
            TextTable::read(cursor, codes, context);
        for (Code& row : codes) {
            if (row.code.size() > 1) row.code.erase(row.code.find_last_not_of('|') + 1);
            if (const auto meaning = gamefile::parseMeaning(row.meaning, context.level); !meaning)
                cursor.fail("in the meaning of " + excerpt(row.code) + ", " + meaning.error().message);
        }
    }
    static Json write(const std::vector<Code>& codes, const std::vector<Code>& base, const Context& context) {
        std::set<std::string> distinct;
        for (const Code& row : codes) distinct.insert(lowered(row.code));
        if (distinct.size() == codes.size()) return TextTable::write(codes, base, context);
        return Json::arrayOf(codes, [](const Code& row) { return Json::arrayOf(std::array{row.code, row.meaning}); });
    }
    static Json schema(const std::vector<Code>& codes, const Context& context) {
        return Json::object().add(
            "anyOf", Json::arrayOf(std::array{TextTable::schema(codes, context),
                                              listSchema(listSchema(typeSchema("string"), 2), kMostTableRows)}));
    }
};

}  // namespace

template <>
struct Keys<CellPart> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"name"}, &CellPart::name, Plain{});
        keys({"fields", "Paths from the cell, whose values make the code when joined with |."}, &CellPart::fields,
             List<PathText>{kMostParts});
        keys({"stack", "The first field is a list, and each item a code, which any further fields make."},
             &CellPart::stack, Plain{});
        keys({"codes", "What each code means.", Presence::Always}, &CellPart::codes, CellTable{});
    }
    static void check(const JsonCursor& cursor, const CellPart& part, const Context& /*context*/) {
        if (part.fields.empty()) cursor.fail("a part needs a field");
    }
};

template <>
struct Keys<GridSpec> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"path", "To the list.", Presence::Required}, &GridSpec::path, PathText{});
        keys({"form", "", Presence::Always}, &GridSpec::form, Plain{});
        keys({"line", "Nested: from a row to the list of its cells."}, &GridSpec::line, PathText{});
        keys({"x", "Sparse: from an item to its column."}, &GridSpec::x, PathText{});
        keys({"y", "Sparse: from an item to its row."}, &GridSpec::y, PathText{});
        keys({"origin", "Sparse: the first x and y."}, &GridSpec::origin, Number{-limits::kSide, limits::kSide});
        keys({"fromBottom"}, &GridSpec::fromBottom, Plain{});
        keys({"byColumns"}, &GridSpec::byColumns, Plain{});
        keys({"parts", "The codes that each cell has.", Presence::Required}, &GridSpec::parts, List<>{kMostParts});
    }
    static void check(const JsonCursor& cursor, const GridSpec& grid, const Context& /*context*/) {
        if (grid.parts.empty()) cursor.fail("a grid needs a part");
    }
};

template <>
struct Keys<SettingSpec> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"key", "Which of the level's settings.", Presence::Required}, &SettingSpec::key, Plain{});
        keys({"path", "", Presence::Required}, &SettingSpec::path, PathText{});
        keys({"when", "The values at other paths under which it applies."}, &SettingSpec::when, TextTable{});
        keys({"codes", "The number that each word stands for."}, &SettingSpec::codes, TextTable{});
    }
    static void check(const JsonCursor& cursor, SettingSpec& spec, const Context& /*context*/) {
        spec.key = kProfileSettings[ObjectCursor(cursor).require("key").choice(kProfileSettings)];
    }
};

template <>
struct Keys<GoalSpec> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"type", "", Presence::Required}, &GoalSpec::type, Plain{});
        keys({"when", "The values at other paths under which it applies."}, &GoalSpec::when, TextTable{});
        keys({"list", "Each item is a goal, and the next paths start there."}, &GoalSpec::list, PathText{});
        keys({"match", "What tells this kind of item."}, &GoalSpec::match, TextTable{});
        keys({"count"}, &GoalSpec::count, PathText{});
        keys({"target", "A path, or @key for the key under which the count stands."}, &GoalSpec::target, PathText{});
        keys({"targets", "The target that each value stands for."}, &GoalSpec::targets, TextTable{});
        keys({"painted", "A goal for each of these elements that is on the board; * is all that can break."},
             &GoalSpec::painted, List<Word>{kMostSpecs});
        keys({"always", "The one target."}, &GoalSpec::always, Word{});
        keys({"otherwise", "It applies only if those before it give no goal."}, &GoalSpec::otherwise, Plain{});
    }
};

template <>
struct Keys<ItemSpec> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys({"chance", "To the share of new pieces that are items, in percent."}, &ItemSpec::chance, PathText{});
        keys({"percent", "Added to that."}, &ItemSpec::percent, Number{0, 100});
        keys({"exitsAbove", "Elements on which items leave, where these end a lane."}, &ItemSpec::exitsAbove,
             List<Word>{kMostSpecs});
    }
};

namespace {

void visitProfileTitle(const auto& keys) {
    keys({"name", "", Presence::Always}, &Profile::name, Plain{});
    keys({"notes", "What every import has to assume."}, &Profile::notes, List<Plain>{kMostSpecs});
    keys({"mode", "", Presence::Always}, &Profile::mode, Plain{});
    keys({"colors", "For files that do not say."}, &Profile::colors, Number{1, limits::kLinkKinds});
}

void visitFileForm(const auto& keys) {
    keys({"container", "", Presence::Always}, &Profile::container, Plain{});
    keys({"extension", "Of its files, without the dot."}, &Profile::extension, Plain{});
    keys({"levels", "For a file of many levels, the path to their list."}, &Profile::levels, PathText{});
    keys({"signs", "Values that tell such a file from others. * is any."}, &Profile::signs, TextTable{});
    keys({"width", "For files that state none."}, &Profile::width, Number{0, limits::kSide});
    keys({"height"}, &Profile::height, Number{0, limits::kSide});
    keys({"settings"}, &Profile::settings, List<>{kMostSpecs});
    keys({"goals"}, &Profile::goals, List<>{kMostSpecs});
    keys({"items", "How the items that drop goals lack enter."}, &Profile::items, Record{});
    keys({"usual", "What a cell is until a code says otherwise."}, &Profile::usual, Plain{});
    keys({"largeAtCorner", "A large element's code is on its top left cell alone."}, &Profile::largeAtCorner, Plain{});
    keys({"refusesUnknownCodes"}, &Profile::refusesUnknownCodes, Plain{});
    keys({"grids", "", Presence::Required}, &Profile::grids, List<>{kMostGrids});
    keys({"blank", "The text of a file from which new levels are written."}, &Profile::blank, Plain{});
}

std::vector<const char*> presetKeys() {
    std::vector<const char*> keys;
    for (const RulePreset& preset : rulePresets()) keys.push_back(preset.key);
    return keys;
}

void readGameElements(const JsonCursor& list, Profile& profile, const Context& context) {
    std::vector<Element>& elements = profile.game.elements;
    for (const JsonCursor& item : list.items(limits::kElements)) {
        const bool isName = item.is(Json::Kind::String);
        std::vector<Element> added = isName ? libraryElements(item.text()) : std::vector<Element>(1);
        if (added.empty()) item.fail("the library has no element " + excerpt(item.text()));
        if (!isName) Record::read(item, added.front(), context);
        for (Element& element : added) {
            const auto old = std::find_if(elements.begin(), elements.end(),
                                          [&](const Element& it) { return it.name == element.name; });
            if (old == elements.end())
                elements.push_back(std::move(element));
            else if (!isName)
                *old = std::move(element);
        }
    }
    const Level game = blankLevel(profile, 1, 1);
    for (const Element& element : elements)
        Element::forEachProduct(element, [&](const std::string& text) {
            const auto token = parseToken(text, game, layerOfText(text, game));
            if (!text.empty() && !token) list.fail("in " + element.name + ", " + token.error().message);
        });
    if (elements.size() > limits::kElements)
        list.fail("a game may have " + std::to_string(limits::kElements) + " elements at most");
}

void readGame(ObjectCursor& object, Profile& profile, const Context& context) {
    if (const auto preset = object.find("preset")) profile.game = packOf(rulePresets()[preset->choice(presetKeys())]);
    if (const auto rules = object.find("rules")) Record::read(*rules, profile.game.rulesFor(profile.mode), context);
    if (const auto elements = object.find("elements")) readGameElements(*elements, profile, context);
    if (const auto names = object.find("names")) GameNames::read(*names, profile.game.names, context);
}

}  // namespace

}  // namespace mw::codec

namespace mw {

using namespace codec;

Result<LoadedProfile> readProfile(std::string_view bytes) {
    return readJsonFile<LoadedProfile>(bytes, [](const JsonCursor& cursor) {
        ObjectCursor object(cursor);
        readHeader(object, kProfileFormat);
        LoadedProfile loaded;
        Profile& profile = loaded.profile;
        Level game;
        const Context context{game, Form::LevelFile, kAddedMechanics};
        const KeyReader keys(object, profile, context);
        visitProfileTitle(keys);
        readGame(object, profile, context);
        game = blankLevel(profile, 1, 1);
        visitFileForm(keys);
        if (profile.grids.empty()) object.require("grids").fail("a profile needs a grid");
        if (const auto usual = gamefile::parseMeaning(profile.usual, game); !usual)
            object.require("usual").fail(usual.error().message);
        if (profile.extension.empty() ||
            lowered(profile.extension).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
            object.require("extension").fail("expected letters and digits, without a dot");
        object.dropRest();
        return loaded;
    });
}

std::string writeProfile(const Profile& profile) {
    const Level game = blankLevel(profile, 1, 1);
    const Context context{game, Form::LevelFile, kAddedMechanics};
    const Profile base;
    Json object = writeHeader(kProfileFormat, {}, false);
    const KeyWriter keys(object, profile, base, context);
    visitProfileTitle(keys);
    if (const Rules usual = defaultRules(profile.mode); game.rules != usual)
        object.add("rules", Record::write(game.rules, usual, context));
    if (!game.elements.empty()) object.add("elements", List<>{}.write(game.elements, {}, context));
    if (!game.names.empty()) object.add("names", GameNames{}.write(game.names, {}, context));
    visitFileForm(keys);
    return fileText(object);
}

std::string profileSchema() {
    const Level none;
    const Context context{none};
    ObjectSchema root = headerSchema(kProfileFormat);
    const KeyDescriber<Profile> keys(root, context);
    visitProfileTitle(keys);
    root.add("preset", typeSchema("string").add("enum", Json::arrayOf(presetKeys())),
             "The rules and elements to start from.");
    root.add("rules", Record::schema(Rules{}, context));
    const std::array element{typeSchema("string"), Record::schema(Element{}, context)};
    root.add("elements", listSchema(Json::object().add("anyOf", Json::arrayOf(element)), limits::kElements),
             "Each a name from the library, or a whole element.");
    root.add("names", GameNames{}.schema(std::vector<GameName>(), context));
    visitFileForm(keys);
    return fileText(documentSchema(kProfileFormat, root));
}

}  // namespace mw
