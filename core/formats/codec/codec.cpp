#include "core/formats/codec/codec.h"

#include <algorithm>

#include "core/formats/json_parser.h"

namespace mw::codec {
namespace {

/// The unknown keys that cannot stand as they are go here, as pairs of a key and its JSON text.
constexpr std::string_view kOtherKeys = "otherKeys";

bool nestsArrays(const Json& value) {
    return std::any_of(value.items.begin(), value.items.end(), [&](const Json& item) {
        return (value.kind == Json::Kind::Array && item.kind == Json::Kind::Array) || nestsArrays(item);
    });
}

/// Indenting a large value could take the file past its size limit, so that one stays on one line.
Json laidOut(const Extra& extra) {
    constexpr std::size_t kLargestIndented = 4096;
    if (extra.json.size() <= kLargestIndented)
        if (auto value = parseJson(extra.json)) return std::move(*value);
    return {Json::Kind::Verbatim, extra.json};
}

/// In a level file that version 1 can read, that key is as unknown as any other.
bool hasOtherKeys(const Context& context) {
    return context.isExport() || !context.required.empty();
}

bool stands(const Extra& extra, const Json& knownKeys, const Context& context, const std::vector<const char*>& taken) {
    const auto isCalled = [&](std::string_view key) { return equalIgnoringCase(extra.key, key); };
    if (!hasOtherKeys(context)) return true;
    if (isCalled(kOtherKeys) || std::any_of(taken.begin(), taken.end(), isCalled)) return false;
    if (!context.isExport()) return true;
    if (knownKeys.find(extra.key) != nullptr) return false;
    const auto value = parseJson(extra.json);
    return value && !nestsArrays(*value);
}

}  // namespace

Extras readExtras(ObjectCursor& object, const Context& context, bool warnsOfAll) {
    const auto others = hasOtherKeys(context) ? object.find(kOtherKeys) : std::nullopt;
    Extras extras = object.keepRest(warnsOfAll);
    if (!others) return extras;
    for (const JsonCursor& entry : others->items()) {
        ObjectCursor pair(entry);
        const JsonCursor text = pair.require("json");
        const auto value = parseJson(text.text());
        if (!value) text.fail("is not JSON: " + value.error().message);
        extras.push_back({pair.require("key").text(), compactText(*value)});
    }
    std::sort(extras.begin(), extras.end(), [](const Extra& one, const Extra& other) { return one.key < other.key; });
    return extras;
}

void writeExtras(Json& object, const Extras& extras, const Context& context, const std::vector<const char*>& taken) {
    Json standing = Json::object();
    Json others = Json::array();
    for (const Extra& extra : extras)
        if (stands(extra, object, context, taken))
            standing.add(extra.key, laidOut(extra));
        else
            others.items.push_back(Json::object().add("key", extra.key).add("json", extra.json));
    std::move(standing.items.begin(), standing.items.end(), std::back_inserter(object.items));
    if (!others.items.empty()) object.add(kOtherKeys, std::move(others));
}

std::string inertNote(Mechanic lacking) {
    return "is kept but not used; to turn it on, add \"" + std::string(nameOf(lacking)) +
           R"(" to the file's "requires")";
}

std::optional<JsonCursor> findKey(ObjectCursor& object, const Key& key, const Context& context) {
    if (!key.isInert(context))
        return key.presence == Presence::Required ? object.require(key.name) : object.find(key.name);
    if (object.has(key.name)) object.explain(key.name, "this key " + inertNote(*key.mechanic));
    return std::nullopt;
}

bool shadows(const Extras& extras, std::string_view key) {
    return std::any_of(extras.begin(), extras.end(), [&](const Extra& one) { return equalIgnoringCase(one.key, key); });
}

}  // namespace mw::codec
