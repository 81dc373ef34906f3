#include "core/formats/pack_json.h"

#include <algorithm>

#include "core/formats/codec/calibration_keys.h"
#include "core/formats/codec/header.h"
#include "core/formats/codec/pack_members.h"
#include "core/formats/json_file.h"
#include "core/formats/level_json.h"

namespace mw {
namespace {

using namespace codec;

void readRules(ObjectCursor& object, Pack& pack, const Context& context) {
    if (const auto common = object.find("rules")) {
        ObjectCursor keys(*common);
        for (Rules& rules : pack.rules) Keys<Rules>::visit(KeyReader(keys, rules, context), context);
        pack.ruleExtras = readExtras(keys, context, true);
    }
    for (std::size_t mode = 0; mode < pack.rules.size(); ++mode)
        if (const auto own = object.find(kModeRuleKeys[mode])) Record::read(*own, pack.rules[mode], context);
}

/// It changes no game, so 1.0 may keep it as an unknown key. Without a curve the key is a studio's own.
void readCalibration(const Json& root, ObjectCursor& object, Pack& pack, const Context& context) {
    const Json* stated = root.find(kCalibrationKey);
    if (stated == nullptr || stated->find("curve") == nullptr) return;
    Record::read(object.require(kCalibrationKey), pack.calibration.emplace(), context);
    pack.calibration->sortLevels();
}

/// Likewise without `mostMoves`.
void readTuneLimits(const Json& root, ObjectCursor& object, Pack& pack, const Context& context) {
    const Json* stated = root.find(kTuneLimitsKey);
    if (stated == nullptr || stated->find("mostMoves") == nullptr) return;
    Record::read(object.require(kTuneLimitsKey), pack.tuneLimits.emplace(), context);
}

template <class Item, class Identity>
void addMissing(std::vector<Item>& items, const std::vector<Item>& inherited, const Identity& identityOf) {
    for (const Item& item : inherited)
        if (std::none_of(items.begin(), items.end(),
                         [&](const Item& it) { return identityOf(it) == identityOf(item); }))
            items.push_back(item);
}

void writeRules(Json& object, const Pack& pack, const Pack& inherited, const Context& context) {
    Json common = Json::object();
    auto bases = inherited.rules;
    std::vector<const char*> taken;
    const auto addIfCommon = [&](const Key& key, auto member, const auto& codec) {
        if (key.isAdded() && !key.isInert(context)) taken.push_back(key.name);
        const auto value = pack.rules.front().*member;
        const auto agrees = [&](const Rules& rules) { return rules.*member == value; };
        if (!std::all_of(pack.rules.begin(), pack.rules.end(), agrees)) return;
        if (std::all_of(bases.begin(), bases.end(), agrees)) return;
        common.add(key.name, codec.write(value, value, context));
        for (Rules& base : bases) base.*member = value;
    };
    Keys<Rules>::visit(addIfCommon, context);
    writeExtras(common, pack.ruleExtras, context, taken);
    if (!common.items.empty() || shadows(pack.extras, "rules")) object.add("rules", std::move(common));
    for (std::size_t mode = 0; mode < bases.size(); ++mode)
        if (pack.rules[mode] != bases[mode] || shadows(pack.extras, kModeRuleKeys[mode]))
            object.add(kModeRuleKeys[mode], Record::write(pack.rules[mode], bases[mode], context));
}

}  // namespace

Result<LoadedPack> readPack(std::string_view bytes, const Pack& base) {
    return readJsonFile<LoadedPack>(bytes, [&](const JsonCursor& cursor) {
        ObjectCursor object(cursor);
        const Level none;
        const Context context{none, Form::LevelFile, readHeader(object, kPackFormat)};
        LoadedPack loaded{base};
        loaded.pack.elements.clear();
        loaded.pack.names.clear();
        const KeyReader keys(object, loaded.pack, context);
        visitTitle(keys);
        readRules(object, loaded.pack, context);
        visitLists(keys);
        addMissing(loaded.pack.elements, base.elements, [](const Element& it) { return it.name; });
        addMissing(loaded.pack.names, base.names, [](const GameName& it) { return std::pair(it.type, it.target); });
        readTuneLimits(cursor.value(), object, loaded.pack, context);
        readCalibration(cursor.value(), object, loaded.pack, context);
        loaded.pack.extras = readExtras(object, context);
        return loaded;
    });
}

std::string writePack(const Pack& pack, const Pack& base) {
    const Level none;
    const Context context{none, Form::LevelFile, requirementsOf(pack) | requirementsOf(base)};
    Json object = writeHeader(kPackFormat, context.required, shadows(pack.extras, "requires"));
    const KeyWriter keys(object, pack, base, context);
    visitTitle(keys);
    writeRules(object, pack, base, context);
    visitLists(keys);
    if (pack.tuneLimits) object.add(kTuneLimitsKey, Record::write(*pack.tuneLimits, TuneLimits{}, context));
    if (pack.calibration) object.add(kCalibrationKey, Record::write(*pack.calibration, Calibration{}, context));
    keys.finish();
    return fileText(object);
}

std::string packSchema() {
    const Level none;
    const Context context{none};
    ObjectSchema root = headerSchema(kPackFormat);
    const KeyDescriber<Pack> keys(root, context);
    visitTitle(keys);
    root.add("rules", Record::schema(Rules{}, context), "For all modes.");
    for (const char* key : kModeRuleKeys) root.add(key, Json::object().add("$ref", "#/properties/rules"));
    visitLists(keys);
    root.add(kTuneLimitsKey, Record::schema(TuneLimits{}, context), "What tuning may change, and how far.");
    root.add(kCalibrationKey, Record::schema(Calibration{}, context), "The fit of the player bot to players' results.");
    return fileText(documentSchema(kPackFormat, root));
}

Result<Level> withChangedPack(const Level& level, const PackRef& pack) {
    auto loaded = readLevel(writeLevel(level), pack);
    if (!loaded) return loaded.error();
    return std::move(loaded->level);
}

}  // namespace mw
