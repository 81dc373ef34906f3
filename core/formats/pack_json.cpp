#include "core/formats/pack_json.h"

#include <algorithm>

#include "core/formats/codec/battle_keys.h"
#include "core/formats/codec/header.h"
#include "core/formats/codec/shared_keys.h"
#include "core/formats/json_file.h"
#include "core/formats/level_json.h"

namespace mw {
namespace {

using namespace codec;

constexpr std::array kModeRuleKeys{"swapRules", "blastRules", "battleRules", "linkRules"};

struct PackElements : List<> {
    static void read(const JsonCursor& cursor, std::vector<Element>& elements, const Context& context) {
        distinctBy("name", &Element::name, limits::kElements).read(cursor, elements, context);
        const Level swap{.mode = Mode::Swap, .elements = elements};
        const Level blast{.mode = Mode::Blast, .elements = elements};
        const Level link{.mode = Mode::Link, .elements = elements};
        checkProducts(cursor, elements, {&swap, &blast, &link});
    }
};

void visitTitle(const auto& keys) {
    keys("name", &Pack::name, Plain{});
    keys("notes", &Pack::notes, Plain{});
}

void visitLists(const auto& keys) {
    keys("elements", &Pack::elements, PackElements{});
    keys("names", &Pack::names, GameNames{});
    keys("heroes", &Pack::heroes, List<>{limits::kHeroes});
    keys("heroTemplates", &Pack::heroTemplates, List<>{limits::kTemplates});
    keys("enemyTemplates", &Pack::enemyTemplates, List<>{limits::kTemplates});
}

void readRules(ObjectCursor& object, Pack& pack, const Context& context) {
    if (const auto common = object.find("rules")) {
        ObjectCursor keys(*common);
        for (Rules& rules : pack.rules) Keys<Rules>::visit(KeyReader(keys, rules, context), context);
        pack.ruleExtras = keys.keepRest(true);
    }
    for (std::size_t mode = 0; mode < pack.rules.size(); ++mode)
        if (const auto own = object.find(kModeRuleKeys[mode])) Record::read(*own, pack.rules[mode], context);
}

void writeRules(Json& object, const Pack& pack, const Context& context) {
    Json common = Json::object();
    auto bases = Pack{}.rules;
    const auto addIfCommon = [&](std::string_view key, auto member, const auto& codec) {
        const auto value = pack.rules.front().*member;
        const auto agrees = [&](const Rules& rules) { return rules.*member == value; };
        if (!std::all_of(pack.rules.begin(), pack.rules.end(), agrees)) return;
        if (std::all_of(bases.begin(), bases.end(), agrees)) return;
        common.add(key, codec.write(value, value, context));
        for (Rules& base : bases) base.*member = value;
    };
    Keys<Rules>::visit(addIfCommon, context);
    writeExtras(common, pack.ruleExtras, context);
    if (!common.items.empty() || shadows(pack.extras, "rules")) object.add("rules", std::move(common));
    for (std::size_t mode = 0; mode < bases.size(); ++mode)
        if (pack.rules[mode] != bases[mode] || shadows(pack.extras, kModeRuleKeys[mode]))
            object.add(kModeRuleKeys[mode], Record::write(pack.rules[mode], bases[mode], context));
}

}  // namespace

Result<LoadedPack> readPack(std::string_view bytes) {
    return readJsonFile<LoadedPack>(bytes, [](const JsonCursor& cursor) {
        ObjectCursor object(cursor);
        checkHeader(object, kPackFormat);
        const Level none;
        const Context context{none};
        LoadedPack loaded;
        const KeyReader keys(object, loaded.pack, context);
        visitTitle(keys);
        readRules(object, loaded.pack, context);
        visitLists(keys);
        loaded.pack.extras = object.keepRest();
        return loaded;
    });
}

std::string writePack(const Pack& pack) {
    const Level none;
    const Context context{none};
    const Pack base;
    Json object = writeHeader(kPackFormat, shadows(pack.extras, "requires"));
    const KeyWriter keys(object, pack, base, context);
    visitTitle(keys);
    writeRules(object, pack, context);
    visitLists(keys);
    writeExtras(object, pack.extras, context);
    return fileText(object);
}

Result<Level> withChangedPack(const Level& level, const PackRef& pack) {
    auto loaded = readLevel(writeLevel(level), pack);
    if (!loaded) return loaded.error();
    return std::move(loaded->level);
}

}  // namespace mw
