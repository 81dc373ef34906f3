#include "core/formats/exchange/level_settings.h"

#include "core/formats/codec/level_keys.h"
#include "core/formats/json_file.h"
#include "core/model/pack.h"

namespace mw {
namespace {

/// `board` with only its fixtures and unknown keys.
Json withoutLayers(const Json* board) {
    if (board == nullptr || board->kind != Json::Kind::Object) return Json::object();
    Json rest = *board;
    for (const Layer layer : kLayers) rest.remove(nameOf(layer));
    return rest;
}

}  // namespace

Json settingsJson(const Level& level) {
    Json settings = codec::writeLevelObject(movedToPack(level, {}), codec::Form::LevelFile);
    settings.set("board", withoutLayers(settings.find("board")));
    return settings;
}

Result<LoadedLevel> readSettings(Json settings, int width, int height, const PackRef& pack) {
    const Json empty = codec::writeBoardObject(Board(width, height), {});
    settings.set("board", withoutLayers(settings.find("board")).add("pieces", *empty.find("pieces")));
    return readJson<LoadedLevel>(settings, [&](const JsonCursor& cursor) {
        return LoadedLevel{.level = codec::readLevelObject(cursor, codec::Form::LevelFile, pack), .imported = true};
    });
}

}  // namespace mw
