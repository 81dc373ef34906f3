#include "core/formats/level_keys.h"

#include "core/formats/battle_keys.h"
#include "core/formats/board_keys.h"
#include "core/formats/cell_list.h"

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
struct Keys<Goal> {
    static void visit(const auto& keys, const Context& /*context*/) {
        keys("type", &Goal::type, Plain{}, Presence::Required);
        keys("target", &Goal::target, Word{});
        keys("count", &Goal::count, Number{});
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
struct Keys<Property> {
    /// A number or a flag is taken as its text, since that is how people write one.
    struct Value : Plain {
        static void read(const JsonCursor& cursor, std::string& value, const Context& /*context*/) {
            value =
                cursor.is(Json::Kind::Number) || cursor.is(Json::Kind::Boolean) ? cursor.value().text : cursor.text();
        }
    };

    static void visit(const auto& keys, const Context& /*context*/) {
        keys("name", &Property::name, Plain{}, Presence::Required);
        keys("value", &Property::value, Value{}, Presence::Always);
    }
};

namespace {

struct Stars {
    using Scores = decltype(Level::stars);

    static void read(const JsonCursor& cursor, Scores& stars, const Context& /*context*/) {
        const std::vector<JsonCursor> scores = cursor.items(stars.size());
        for (std::size_t index = 0; index < scores.size(); ++index)
            stars[index] = scores[index].integer(0, limits::kCount);
    }
    static Json write(const Scores& stars, const Scores& /*base*/, const Context& /*context*/) {
        return Json::arrayOf(stars, [](int score) { return score; });
    }
};

/// An export also lists the built-in elements that its level uses. Reading it takes them out again.
struct Elements : List<> {
    static void read(const JsonCursor& cursor, std::vector<Element>& elements, const Context& context) {
        const std::vector<Element>& builtIn = builtInElements();
        const std::size_t most = limits::kElements + (context.isExport() ? builtIn.size() : 0);
        distinctBy("name", &Element::name, most).read(cursor, elements, context);
        // These may name an element further down the list, so they wait until all are known.
        const std::vector<JsonCursor> entries = cursor.items();
        for (std::size_t index = 0; index < elements.size(); ++index) {
            checkPiece(entries[index], "leaves", elements[index].leaves, context.level);
            checkPiece(entries[index], "emits", elements[index].emits, context.level);
        }
        if (!context.isExport()) return;
        for (const Element& element : builtIn) std::erase(elements, element);
        if (elements.size() > limits::kElements)
            cursor.fail("a level may define " + std::to_string(limits::kElements) + " elements at most");
    }

    static void checkPiece(const JsonCursor& element, const char* key, std::string& text, const Level& level) {
        if (text == ".") text.clear();
        if (text.empty()) return;
        const JsonCursor cursor = ObjectCursor(element).require(key);
        if (readToken(cursor, text, level, Layer::Pieces).isHole()) cursor.fail("a hole cannot appear during a game");
    }
};

/// What a level is before its file says anything. Whatever levels share belongs here, beneath their own keys.
Level inheritedLevel(Mode mode) {
    return blankLevel(mode, 0, 0);
}

/// The keys that come before the board. The elements are among them, since they give tokens their meaning.
void visitSettings(const auto& keys, const Context& context) {
    keys("rulesVersion", &Level::rulesVersion, Number{1, limits::kRulesVersion});
    keys("id", &Level::id, Plain{});
    keys("name", &Level::name, Plain{});
    keys("mode", &Level::mode, Plain{}, Presence::Required);
    keys("colors", &Level::colors, Number{1, maxColors(context.level.mode)}, Presence::Always);
    keys("seed", &Level::seed, Number{0, limits::kSeed}, Presence::Always);
    keys("deal", &Level::deal, Plain{});
    keys("moves", &Level::moves, Number{0, limits::kMoves});
    keys("seconds", &Level::seconds, Number{0, limits::kSeconds});
    keys("goals", &Level::goals, List<>{limits::kGoals});
    keys("stars", &Level::stars, Stars{});
    keys("rules", &Level::rules, Record{});
    keys("elements", &Level::elements, Elements{});
}

void visitContent(const auto& keys, const Context& context) {
    keys("board", &Level::board, Record{}, context.isExport() ? Presence::Always : Presence::Required);
    keys("script", &Level::script, Record{});
    keys("battle", &Level::battle, Record{},
         context.level.mode == Mode::Battle ? Presence::Always : Presence::WhenUsed);
    keys("notes", &Level::notes, Plain{});
    keys("tags", &Level::tags, List<Plain>{});
    keys("properties", &Level::properties, List<>{});
}

void checkVersion(ObjectCursor& object, const char* key, int newest) {
    const auto cursor = object.find(key);
    if (const int version = cursor ? cursor->integer(1, limits::kCount) : newest; version > newest)
        cursor->fail("version " + std::to_string(version) + " needs a newer Matchwright; this one knows up to " +
                     std::to_string(newest));
}

/// Runs first, so that a newer file is refused as newer, and not for the first thing in it that is unknown here.
void checkHeader(ObjectCursor& object, Form form) {
    if (const auto format = object.find("format");
        format && !equalIgnoringCase(trimmed(format->text()), formatName(form)))
        format->fail("expected " + excerpt(formatName(form)) + ", found " + excerpt(format->text()));
    checkVersion(object, "version", limits::kFormatVersion);
    checkVersion(object, "rulesVersion", limits::kRulesVersion);
    const auto required = object.find("requires");
    if (!required) return;
    // No mechanic has been added since version 1, so every name is one that this program lacks.
    std::string names;
    for (const JsonCursor& name : required->items(limits::kElements))
        names.append(names.empty() ? "" : ", ").append(excerpt(name.text()));
    if (!names.empty()) required->fail("the level needs a newer Matchwright, one that has " + names);
}

}  // namespace

Level readLevelObject(const JsonCursor& cursor, Form form) {
    ObjectCursor object(cursor);
    checkHeader(object, form);
    Level level = inheritedLevel(static_cast<Mode>(object.require("mode").choice(EnumNames<Mode>::names)));
    const Context context{level, form};
    const KeyReader keys(object, level, context);
    visitSettings(keys, context);
    if (context.isExport()) level.board = readCellList(object, level);
    visitContent(keys, context);
    level.extras = readExtras(object, context);
    return level;
}

Json writeLevelObject(const Level& level, Form form) {
    const Context context{level, form};
    Level base = inheritedLevel(level.mode);
    base.board = Board(level.board.width(), level.board.height());

    Json object = Json::object().add("format", formatName(form)).add("version", limits::kFormatVersion);
    if (context.isExport() || shadows(level.extras, "requires")) object.add("requires", Json::array());
    const KeyWriter keys(object, level, base, context);
    visitSettings(keys, context);
    if (context.isExport()) writeCellList(object, level.board);
    visitContent(keys, context);
    writeExtras(object, level.extras, context);
    return object;
}

Json writeBoardObject(const Board& board, const Level& level) {
    return Record::write(board, Board(board.width(), board.height()), {level});
}

}  // namespace mw::codec
