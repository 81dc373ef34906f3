#include "app/io/tiled/tilesets.h"

#include <QDir>

#include "app/io/files.h"
#include "app/io/tiled/tmx.h"
#include "core/base/text.h"
#include "core/formats/json_file.h"
#include "core/model/limits.h"

namespace mw::tiled {
namespace {

constexpr std::size_t kMostTilesets = 256;
constexpr std::size_t kMostUsedTiles = 4096;

struct Tileset {
    std::string name;
    std::map<std::uint32_t, std::string> types;
    std::vector<std::string> notes;
};

std::string textAt(ObjectCursor& object, const char* key) {
    const auto cursor = object.find(key);
    return cursor ? std::string(trimmed(cursor->text())) : std::string();
}

Tileset readTileset(const JsonCursor& cursor) {
    ObjectCursor object(cursor);
    Tileset tileset{.name = textAt(object, "name")};
    const auto tiles = object.find("tiles");
    if (!tiles) return tileset;
    // Before Tiled 1.2 the tiles were an object, with their ids as its keys.
    const bool isKeyed = tiles->is(Json::Kind::Object);
    for (const JsonCursor& entry : isKeyed ? ObjectCursor(*tiles).rest() : tiles->items()) {
        ObjectCursor tile(entry);
        const auto id = isKeyed ? parseDigits(entry.value().key) : tile.require("id").integer(0, INT32_MAX);
        if (!id) entry.fail("this key is not a tile id");
        std::string type = textAt(tile, "type");
        tileset.types[*id] = type.empty() ? textAt(tile, "class") : type;
    }
    return tileset;
}

/// Together the files may be as large as one, so that naming a large file many times cannot stall the import.
Result<Tileset> loadTileset(const QString& path, qint64& bytesLeft) {
    const QFileInfo file(path);
    if (!file.isFile()) return Error{"there is no such file"};
    if (file.size() > bytesLeft)
        return Error{"the map's tilesets are larger than " + std::to_string(limits::kFileBytes >> 20) + " MiB"};
    bytesLeft -= file.size();
    const auto bytes = readFile(path);
    if (!bytes) return bytes.error();
    const auto root = parseDocument(viewOf(*bytes));
    return root ? readJson<Tileset>(*root, readTileset) : root.error();
}

}  // namespace

std::map<std::uint32_t, TileInfo> readUsedTiles(const JsonCursor& map, const PaintedArea& area, const QString& folder,
                                                bool needsTypes) {
    std::map<std::uint32_t, TileInfo> used;
    for (const PlacedTile& tile : area.tiles)
        if (used.try_emplace(tile.id, TileInfo{.id = tile.id - 1}).second && used.size() > kMostUsedTiles)
            map.fail("the map uses more different tiles than the limit of " + std::to_string(kMostUsedTiles));

    std::map<std::uint32_t, JsonCursor> byFirstId;
    if (const auto tilesets = ObjectCursor(map).find("tilesets"))
        for (const JsonCursor& entry : tilesets->items(kMostTilesets))
            byFirstId.emplace(ObjectCursor(entry).require("firstgid").integer(1, INT32_MAX), entry);

    qint64 bytesLeft = limits::kFileBytes;
    for (auto entry = byFirstId.begin(); entry != byFirstId.end(); ++entry) {
        const auto first = used.lower_bound(entry->first);
        const auto last = std::next(entry) == byFirstId.end() ? used.end() : used.lower_bound(std::next(entry)->first);
        if (first == last) continue;
        const auto source = ObjectCursor(entry->second).find("source");
        auto tileset = source ? loadTileset(QDir(folder).filePath(QString::fromStdString(source->text())), bytesLeft)
                              : readTileset(entry->second);
        if (!tileset) {
            const std::string cause =
                "the tileset " + excerpt(source->text()) + " cannot be read (" + tileset.error().message + ')';
            if (needsTypes) source->fail(cause);
            source->warn(cause + ", so its tiles have no types");
            tileset = Tileset{};
        }
        for (auto tile = first; tile != last; ++tile) {
            const std::uint32_t id = tile->first - entry->first;
            tile->second = {tileset->name, id, tileset->types[id]};
        }
    }
    return used;
}

}  // namespace mw::tiled
