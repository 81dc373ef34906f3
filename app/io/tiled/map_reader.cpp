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

void paintTiles(LoadedLevel& loaded, const PaintedArea& area, const std::map<std::uint32_t, TileToken>& tokens) {
    Board& board = loaded.level.board;
    std::array<Grid<int>, kLayers.size()> counts;
    counts.fill(Grid<int>(area.width, area.height));
    int covered = 0;
    for (const PlacedTile& tile : area.tiles) {
        const TileToken& meaning = tokens.at(tile.id);
        int& count = counts[static_cast<std::size_t>(meaning.layer)][tile.cell];
        if (count > 0 && meaning.token.isEmpty()) continue;
        Token& token = board.layer(meaning.layer)[tile.cell];
        if (!token.isEmpty()) ++covered;
        token = meaning.token;
        ++count;
    }
    if (covered > 0)
        loaded.notes.push_back("dropped the tiles that those of a higher layer cover: " + std::to_string(covered));

    bool hasGaps = false;
    for (const Cell cell : board.pieces.cells()) {
        if (counts.front()[cell] > 0) continue;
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
    MapSettings settings = readProperties(map);
    const PaintedArea area = readLayers(cursor);
    const auto tiles = readUsedTiles(cursor, area, folder, settings.areWhole);

    const bool namesMode = settings.values.find("mode") != nullptr;
    const bool namesColors = settings.values.find("colors") != nullptr;
    if (!namesMode) settings.values.add("mode", nameOf(options.mode ? *options.mode : likeliestMode(tiles, options)));
    auto loaded = readSettings(std::move(settings.values), area.width, area.height,
                               settings.areWhole ? PackRef() : options.target());
    if (!loaded) throw ReadFailure("in the map's properties, " + loaded.error().message);
    loaded->format = "Tiled map";
    loaded->isNew = !settings.areWhole;
    if (!namesMode && !options.mode)
        loaded->notes.push_back("the map names no mode, so this is a " + std::string(nameOf(loaded->level.mode)) +
                                " level");
    if (settings.areWhole && area.origin != Cell{})
        loaded->notes.emplace_back("the board's corner has moved; walls, portals, spawners and exits moved with it");

    const auto tokens = tokensFor(tiles, options, *loaded);
    if (!tokens) throw ReadFailure(tokens.error().message);
    paintTiles(*loaded, area, *tokens);
    if (!namesColors) loaded->level.colors = colorsOf(loaded->level);
    return std::move(*loaded);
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
