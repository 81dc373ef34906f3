#include "core/formats/codec/header.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace mw::codec {
namespace {

Json namesOf(Mechanics mechanics) {
    Json names = Json::array();
    mechanics.forEach([&](Mechanic mechanic) { names.items.emplace_back(nameOf(mechanic)); });
    return names;
}

}  // namespace

bool hasFormat(const Json& root, const char* format) {
    const Json* stated = root.find("format");
    return stated != nullptr && equalIgnoringCase(trimmed(stated->text), format);
}

Mechanics readHeader(ObjectCursor& object, const char* format) {
    if (const auto stated = object.find("format"); stated && !equalIgnoringCase(trimmed(stated->text()), format))
        stated->fail("expected " + excerpt(format) + ", found " + excerpt(stated->text()));
    checkVersion(object, "version", limits::kFormatVersion);
    Mechanics alive = object.find("version") ? Mechanics() : kAddedMechanics;
    const auto required = object.find("requires");
    if (!required) return alive;
    constexpr std::size_t kMostNames = 200;
    std::string lacking;
    for (const JsonCursor& name : required->items(kMostNames))
        if (const auto mechanic = named<Mechanic>(trimmed(name.text())); mechanic && kAddedMechanics.has(*mechanic))
            alive = alive.with(*mechanic);
        else
            lacking.append(lacking.empty() ? "" : ", ").append(excerpt(name.text()));
    if (!lacking.empty()) required->fail("the file needs a newer Matchwright, one that has " + lacking);
    return alive;
}

void checkVersion(ObjectCursor& object, const char* key, int newest) {
    const auto cursor = object.find(key);
    if (!cursor) return;
    if (const int version = cursor->integer(1, limits::kCount); version > newest)
        cursor->fail("version " + std::to_string(version) + " needs a newer Matchwright; this one knows up to " +
                     std::to_string(newest));
}

Json writeHeader(const char* format, Mechanics required, bool spellsRequires) {
    Json object = Json::object().add("format", format).add("version", limits::kFormatVersion);
    if (spellsRequires || !required.empty()) object.add("requires", namesOf(required));
    return object;
}

ObjectSchema headerSchema(const char* format, bool isRequired) {
    ObjectSchema root;
    root.add("format", Json::object().add("const", format), {}, isRequired);
    root.add("version", Json::object().add("const", limits::kFormatVersion), {}, isRequired);
    root.add("requires", listSchema(typeSchema("string").add("enum", namesOf(kAddedMechanics))),
             "The mechanics that it uses, and that release 1.0 lacks.");
    return root;
}

Json documentSchema(const char* format, const ObjectSchema& root) {
    Json document = Json::object().add("$schema", "https://json-schema.org/draft/2020-12/schema");
    document.add("title", format + (", version " + std::to_string(limits::kFormatVersion)));
    document.add("description", "The file as Matchwright writes it. Other keys are allowed, and are kept.");
    for (const Json& part : root.json().items) document.items.push_back(part);
    return document;
}

}  // namespace mw::codec
