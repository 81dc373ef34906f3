#include "app/io/tiled/properties.h"

#include <QByteArray>
#include <algorithm>
#include <cmath>

#include "core/base/text.h"
#include "core/formats/json_file.h"

namespace mw::tiled {
namespace {

struct MapProperty {
    std::string name;
    JsonCursor value;
};

/// Before Tiled 1.2 they were an object of names and values.
std::vector<MapProperty> listProperties(const JsonCursor& map) {
    std::vector<MapProperty> properties;
    const auto list = ObjectCursor(map).find("properties");
    if (!list || list->is(Json::Kind::Null)) return properties;
    const bool isKeyed = list->is(Json::Kind::Object);
    for (const JsonCursor& entry : isKeyed ? ObjectCursor(*list).rest() : list->items()) {
        const std::string& name = isKeyed ? entry.value().key : ObjectCursor(entry).require("name").value().text;
        properties.push_back(
            {lowered(trimmed(name)), isKeyed ? entry : ObjectCursor(entry).find("value").value_or(entry)});
    }
    return properties;
}

Json wholeSettings(const JsonCursor& text) {
    auto parsed = parseJson(text.text());
    if (!parsed) text.fail("the level's settings are not JSON: " + parsed.error().message);
    if (parsed->kind != Json::Kind::Object) text.fail("the level's settings are not an object");
    return std::move(*parsed);
}

/// In a .tmx and in early JSON every value is text, and a float is spelled 12.0.
Result<Json> plainValue(const MapProperty& property, Mode mode) {
    const std::string_view text = trimmed(property.value.value().text);
    if (property.name == "mode")
        return named<Mode>(text) ? Result<Json>(Json(text)) : Error{"swap, blast, battle or link"};
    const bool isColors = property.name == "colors";
    const int least = isColors ? 1 : 0;
    const int most = isColors ? maxColors(mode) : property.name == "moves" ? limits::kMoves : limits::kSeconds;
    bool isNumber = false;
    const double number = QByteArray::fromStdString(std::string(text)).toDouble(&isNumber);
    if (isNumber && number >= least && number <= most && number == std::floor(number))
        return Json(static_cast<int>(number));
    return Error{"a whole number from " + std::to_string(least) + " to " + std::to_string(most)};
}

}  // namespace

MapSettings readProperties(const JsonCursor& map, Mode mode, bool warns) {
    const std::vector<MapProperty> properties = listProperties(map);
    MapSettings settings;
    for (const MapProperty& property : properties) {
        if (property.name == kSettingsProperty) settings = {wholeSettings(property.value), true};
        if (property.name == "mode") mode = named<Mode>(trimmed(property.value.value().text)).value_or(mode);
    }
    for (const MapProperty& property : properties) {
        if (property.name == kSettingsProperty) continue;
        std::string note = "dropped the map property " + excerpt(property.name);
        if (std::find(kPlainProperties.begin(), kPlainProperties.end(), property.name) != kPlainProperties.end()) {
            const auto value = plainValue(property, mode);
            if (value) {
                settings.values.set(property.name, *value);
                continue;
            }
            note += ", since " + excerpt(property.value.value().text) + " is not " + value.error().message;
        }
        if (warns) property.value.warn(note);
    }
    return settings;
}

}  // namespace mw::tiled
