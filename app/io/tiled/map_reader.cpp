#include "app/io/tiled/map_reader.h"

#include "app/io/tiled/properties.h"
#include "app/io/tiled/tile_tokens.h"
#include "app/io/tiled/tmx.h"
#include "core/base/text.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/exchange/level_settings.h"
#include "core/formats/json_file.h"
#include "core/model/footprint.h"

namespace mw::tiled {
namespace {

constexpr const char* kMapFormat = "Tiled map";

/// The level without its tiles, in `mode` unless the map names its own.
LoadedLevel emptyLevel(MapSettings settings, const PaintedArea& area, Mode mode, const ImportOptions& options) {
    if (settings.values.find("mode") == nullptr) settings.values.add("mode", nameOf(mode));
    const PackRef pack = settings.areWhole ? PackRef() : options.target();
    auto loaded = readSettings(std::move(settings.values), area.width, area.height, pack);
    if (!loaded) throw ReadFailure("in the map's properties, " + loaded.error().message);
    loaded->format = kMapFormat;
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

LoadedLevel readMap(const JsonCursor& cursor, const ImportOptions& options, const QString& folder) {
    ObjectCursor map(cursor);
    if (map.find("tilecount")) cursor.fail("this is a Tiled tileset, not a map");
    if (const JsonCursor orientation = map.require("orientation");
        !equalIgnoringCase(trimmed(orientation.text()), "orthogonal"))
        orientation.fail("the map is " + excerpt(orientation.text()) + ", and only an orthogonal one is a board");
    // Link allows the most, so it stands in until the tiles that show have suggested a mode.
    Mode mode = options.mode.value_or(Mode::Link);
    MapSettings settings = readProperties(cursor, mode, false);
    PaintedArea area = readLayers(cursor);
    auto tiles = readUsedTiles(cursor, area, folder, settings.areWhole);

    const int covered = dropCoveredTiles(area, tiles, options, emptyLevel(settings, area, mode, options).level);
    const bool guessesMode = !options.mode && settings.values.find("mode") == nullptr;
    if (guessesMode) mode = likeliestMode(tiles, options);
    settings = readProperties(cursor, mode, true);
    LoadedLevel loaded = emptyLevel(settings, area, mode, options);
    if (guessesMode)
        loaded.notes.push_back("the map names no known mode, so this is a " + std::string(nameOf(mode)) + " level");
    if (covered > 0) loaded.notes.push_back("dropped the tiles that a higher layer covers: " + std::to_string(covered));
    if (settings.areWhole && area.origin != Cell{})
        loaded.notes.emplace_back("the board's corner has moved; walls, portals, spawners and exits moved with it");

    const auto tokens = tokensFor(tiles, options, loaded);
    if (!tokens) throw ReadFailure(tokens.error().message);
    paintTiles(loaded, area, *tokens);
    if (const auto error = joinParts(loaded.level.board); error && !options.onlyListsTiles)
        throw ReadFailure(error->message);
    const bool namesColors = settings.values.find("colors") != nullptr;
    if (!namesColors) loaded.level.colors = colorsInUse(loaded.level);
    if (!settings.areWhole) noteDefaults(loaded, {.colors = namesColors});
    return loaded;
}

}  // namespace

Result<LoadedLevel> importLevelOrMap(std::string_view bytes, const ImportOptions& options, const QString& folder) {
    const auto read = [&](const JsonCursor& cursor) { return readMap(cursor, options, folder); };
    if (!isXml(bytes))
        return importLevel(bytes, options, [&](const JsonCursor& cursor) -> std::optional<LoadedLevel> {
            for (const char* key : {"tilewidth", "orientation"})
                if (cursor.value().find(key) != nullptr)
                    return readTakenFor(kMapFormat, key, [&] { return read(cursor); });
            return std::nullopt;
        });
    // A marker on the first line looks like XML.
    if (const std::optional<Error> conflict = conflictIn(bytes)) return *conflict;
    const auto root = parseDocument(bytes);
    auto loaded = root ? readJson<LoadedLevel>(*root, read) : root.error();
    if (!loaded) return Error{takenFor(kMapFormat, "is XML", loaded.error().message)};
    noteOwnMode(*loaded, options);
    return loaded;
}

}  // namespace mw::tiled
