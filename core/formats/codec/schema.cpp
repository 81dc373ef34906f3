#include "core/formats/codec/schema.h"

namespace mw::codec {

Json typeSchema(const char* type) {
    return Json::object().add("type", type);
}

Json patternSchema(const char* pattern) {
    return typeSchema("string").add("pattern", pattern);
}

Json numberSchema(std::int64_t least, std::int64_t most, int decimals) {
    return typeSchema(decimals == 0 ? "integer" : "number")
        .add("minimum", Json::decimal(least, decimals))
        .add("maximum", Json::decimal(most, decimals));
}

Json listSchema(Json items, std::size_t most) {
    Json list = typeSchema("array");
    if (most != SIZE_MAX) list.add("maxItems", most);
    list.add("items", std::move(items));
    return list;
}

std::string requirementNote(Mechanic mechanic) {
    return "It needs " + std::string(nameOf(mechanic)) + " under requires.";
}

void ObjectSchema::add(std::string_view key, Json schema, std::string_view about, bool isRequired) {
    if (!about.empty()) schema.items.insert(schema.items.begin(), Json::object().add("description", about).items[0]);
    properties_.add(key, std::move(schema));
    if (isRequired) required_.items.emplace_back(key);
}

Json ObjectSchema::json() const {
    Json object = typeSchema("object").add("properties", properties_);
    if (!required_.items.empty()) object.add("required", required_);
    return object;
}

}  // namespace mw::codec
