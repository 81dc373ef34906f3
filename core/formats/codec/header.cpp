#include "core/formats/codec/header.h"

#include "core/base/text.h"
#include "core/model/limits.h"

namespace mw::codec {

bool hasFormat(const Json& root, const char* format) {
    const Json* stated = root.find("format");
    return stated != nullptr && equalIgnoringCase(trimmed(stated->text), format);
}

void checkHeader(ObjectCursor& object, const char* format) {
    if (const auto stated = object.find("format"); stated && !equalIgnoringCase(trimmed(stated->text()), format))
        stated->fail("expected " + excerpt(format) + ", found " + excerpt(stated->text()));
    checkVersion(object, "version", limits::kFormatVersion);
    const auto required = object.find("requires");
    if (!required) return;
    // No mechanic has been added since version 1, so every name is one that this program lacks.
    std::string names;
    for (const JsonCursor& name : required->items(limits::kElements))
        names.append(names.empty() ? "" : ", ").append(excerpt(name.text()));
    if (!names.empty()) required->fail("the file needs a newer Matchwright, one that has " + names);
}

void checkVersion(ObjectCursor& object, const char* key, int newest) {
    const auto cursor = object.find(key);
    if (!cursor) return;
    if (const int version = cursor->integer(1, limits::kCount); version > newest)
        cursor->fail("version " + std::to_string(version) + " needs a newer Matchwright; this one knows up to " +
                     std::to_string(newest));
}

Json writeHeader(const char* format, bool spellsRequires) {
    Json object = Json::object().add("format", format).add("version", limits::kFormatVersion);
    if (spellsRequires) object.add("requires", Json::array());
    return object;
}

}  // namespace mw::codec
