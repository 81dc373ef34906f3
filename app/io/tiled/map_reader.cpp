#include "app/io/tiled/map_reader.h"

#include <algorithm>

#include "app/io/tiled/tile_tokens.h"
#include "app/io/tiled/tmx.h"
#include "core/base/text.h"
#include "core/formats/exchange/level_settings.h"
#include "core/formats/json_file.h"

namespace mw::tiled {
namespace {

struct MapSettings {
    Json values = Json::object();
    bool areWhole = false;  ///< The map was exported from a level.
};

MapSettings readProperties(ObjectCursor& map) {
    MapSettings settings;
    const auto list = map.find("properties");
    if (!list) return settings;
    Json plain = Json::object();
    for (const JsonCursor& entry : list->items()) {
        ObjectCursor property(entry);
        const std::string name = lowered(trimmed(property.require("name").text()));
        if (name == kSettingsProperty) {
            const JsonCursor text = property.require("value");
            auto parsed = parseJson(text.text());
            if (!parsed) text.fail("the level's settings are not JSON: " + parsed.error().message);
            if (parsed->kind != Json::Kind::Object) text.fail("the level's settings are not an object");
            settings = {std::move(*parsed), true};
        } else if (std::find(kPlainProperties.begin(), kPlainProperties.end(), name) != kPlainProperties.end()) {
            // In a .tmx every value is text.
            const Json& value = property.require("value").value();
            plain.set(name, parseDigits(value.text) ? Json(Json::Kind::Number, value.text) : value);
        } else {
            entry.warn("dropped the map property " + excerpt(name));
        }
    }
    for (const Json& value : plain.items) settings.values.set(value.key, value);
    return settings;
}

/// The level without its tiles, in `mode` unless the map names its own.
LoadedLevel emptyLevel(MapSettings settings, const PaintedArea& area, Mode mode, const ImportOptions& options) {
    if (settings.values.find("mode") == nullptr) settings.values.add("mode", nameOf(mode));
    const PackRef pack = settings.areWhole ? PackRef() : options.target();
    auto loaded = readSettings(std::move(settings.values), area.width, area.height, pack);
    if (!loaded) throw ReadFailure("in the map's properties, " + loaded.error().message);
    loaded->format = "Tiled map";
    loaded->isNew = !settings.areWhole;
    return std::move(*loaded);
}

void paintTiles(LoadedLevel& loaded, const PaintedArea& area, const std::map<std::uint32_t, TileToken>& tokens) {
    Board& board = loaded.level.board;
    Grid<int> hasPiece(area.width, area.height);
    for (const PlacedTile& tile : area.tiles) {
        const TileToken& meaning = tokens.at(tile.id);
        board.layer(meaning.layer)[tile.cell] = meaning.token;
        if (meaning.layer == Layer::Pieces) hasPiece[tile.cell] = 1;
    }
    bool hasGaps = false;
    for (const Cell cell : board.pieces.cells()) {
        if (hasPiece[cell] != 0) continue;
        const bool isBare = board.floor[cell].isEmpty() && board.cover[cell].isEmpty();
        board.pieces[cell] = isBare ? Token::hole() : Token::random();
        hasGaps = true;
    }
    if (hasGaps) loaded.notes.emplace_back("cells without a piece became holes, or ? where they have a floor or cover");
}

/// As many as are painted, and no fewer than the default if some tiles are dealt.
int colorsOf(const Level& level) {
    int colors = 1;
    for (const Token& token : level.board.pieces)
        colors = std::max(colors, token.isRandom() ? level.colors : token.color);
    return colors;
}

LoadedLevel readMap(const JsonCursor& cursor, const ImportOptions& options, const QString& folder) {
    ObjectCursor map(cursor);
    if (map.find("tilecount")) cursor.fail("this is a Tiled tileset, not a map");
    if (const JsonCursor orientation = map.require("orientation");
        !equalIgnoringCase(trimmed(orientation.text()), "orthogonal"))
        orientation.fail("the map is " + excerpt(orientation.text()) + ", and only an orthogonal one is a board");
    const MapSettings settings = readProperties(map);
    PaintedArea area = readLayers(cursor);
    auto tiles = readUsedTiles(cursor, area, folder, settings.areWhole);

    // Link allows the most, so it stands in until the tiles that show have suggested a mode.
    LoadedLevel loaded = emptyLevel(settings, area, options.mode.value_or(Mode::Link), options);
    const int covered = dropCoveredTiles(area, tiles, options, loaded.level);
    if (!options.mode && settings.values.find("mode") == nullptr) {
        loaded = emptyLevel(settings, area, likeliestMode(tiles, options), options);
        loaded.notes.push_back("the map names no mode, so this is a " + std::string(nameOf(loaded.level.mode)) +
                               " level");
    }
    if (covered > 0) loaded.notes.push_back("dropped the tiles that a higher layer covers: " + std::to_string(covered));
    if (settings.areWhole && area.origin != Cell{})
        loaded.notes.emplace_back("the board's corner has moved; walls, portals, spawners and exits moved with it");

    const auto tokens = tokensFor(tiles, options, loaded);
    if (!tokens) throw ReadFailure(tokens.error().message);
    paintTiles(loaded, area, *tokens);
    if (settings.values.find("colors") == nullptr) loaded.level.colors = colorsOf(loaded.level);
    return loaded;
}

}  // namespace

Result<LoadedLevel> importLevelOrMap(std::string_view bytes, const ImportOptions& options, const QString& folder) {
    const auto read = [&](const JsonCursor& cursor) { return readMap(cursor, options, folder); };
    if (!isXml(bytes))
        return importLevel(bytes, options, [&](const JsonCursor& cursor) {
            const bool isTiled = cursor.value().find("tilewidth") || cursor.value().find("orientation");
            return isTiled ? std::optional(read(cursor)) : std::nullopt;
        });
    const auto root = parseDocument(bytes);
    if (!root) return root.error();
    auto loaded = readJson<LoadedLevel>(*root, read);
    if (loaded) noteOwnMode(*loaded, options);
    return loaded;
}

}  // namespace mw::tiled
