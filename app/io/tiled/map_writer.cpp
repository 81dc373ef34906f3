#include "app/io/tiled/map_writer.h"

#include <QDir>
#include <algorithm>

#include "app/io/files.h"
#include "app/io/tiled/map_reader.h"
#include "app/io/tiled/properties.h"
#include "core/formats/exchange/level_settings.h"
#include "core/model/token_text.h"

namespace mw::tiled {
namespace {

constexpr int kTilePixels = PictureSheet::kTilePixels;

/// The tile for the further cells of any large element on a layer.
Token partOn(Layer layer) {
    return {.kind = Token::Kind::Part, .attributes = layer == Layer::Pieces ? "" : std::string(nameOf(layer))};
}

/// What a designer may want to paint in Tiled, and whatever else is on the board.
std::vector<Token> tilesetTokens(const Level& level) {
    std::vector<Token> tokens;
    const auto offer = [&](const Token& token) {
        if (std::find(tokens.begin(), tokens.end(), token) == tokens.end()) tokens.push_back(token);
    };
    const auto offerIfAllowed = [&](const Token& token) {
        if (parseToken(toText(token, level), level)) offer(token);
    };
    for (int color = 1; color <= maxColors(level.mode); ++color) offer(Token::tile(color));
    for (const Token& token : {Token::random(), Token{}, Token::hole()}) offer(token);
    for (const Element* element : availableElements(level))
        for (const int hits : {element->hits, 1, 2, 3}) {
            Token token = element->token();
            if (element->hits > 0) token.hits = hits;
            offer(element->layer == Layer::Rider ? Token::random().carrying(element->token()) : token);
            if (token.isLarge()) offer(partOn(element->layer));
        }
    for (const Special special : {Special::Row, Special::Column, Special::Bomb, Special::Rainbow}) {
        offerIfAllowed(Token::colorless(special));
        for (int color = 1; color <= level.colors; ++color) offerIfAllowed(Token::tile(color, special));
    }
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer)) offer(token.isCorner() ? token : partOn(layer));
    return tokens;
}

Json tilesetJson(const PictureSheet& sheet, const Level& level) {
    const QString imageName = QFileInfo(sheet.path).fileName();
    Json tiles = Json::array();
    // Tiled 1.8 drops `class`, and every version reads `type`.
    for (const Token& token : sheet.tokens)
        tiles.items.push_back(
            Json::object()
                .add("id", tiles.items.size())
                .add("type", toText(token, level) + (token.kind == Token::Kind::Part ? token.attributes : "")));
    Json tileset = Json::object().add("firstgid", 1).add("name", "matchwright").add("image", imageName.toStdString());
    tileset.add("imagewidth", sheet.pixels().width()).add("imageheight", sheet.pixels().height());
    tileset.add("tilewidth", kTilePixels).add("tileheight", kTilePixels).add("margin", 0).add("spacing", 0);
    tileset.add("columns", PictureSheet::kColumns).add("tilecount", sheet.rows() * PictureSheet::kColumns);
    tileset.add("tiles", std::move(tiles));
    return tileset;
}

Json layerJson(const Board& board, Layer layer, const std::vector<Token>& tokens) {
    // A row a line, so that a diff shows which changed.
    Json rows = Json::array();
    rows.tall = true;
    for (const Cell cell : board.pieces.cells()) {
        const Token token = board.layer(layer)[cell].isCorner() ? board.layer(layer)[cell] : partOn(layer);
        const bool isBlank = token.isEmpty() && layer != Layer::Pieces;
        const auto id = isBlank ? 0 : std::find(tokens.begin(), tokens.end(), token) - tokens.begin() + 1;
        if (cell.column == 0) rows.items.emplace_back(Json::Kind::Verbatim, "");
        rows.items.back().text.append(cell.column > 0 ? ", " : "").append(std::to_string(id));
    }
    Json json = Json::object().add("id", static_cast<int>(layer) + 1).add("name", nameOf(layer));
    json.add("type", "tilelayer").add("visible", true).add("opacity", 1).add("x", 0).add("y", 0);
    json.add("width", board.width()).add("height", board.height());
    json.add("data", std::move(rows));
    return json;
}

Json propertiesJson(const Level& level) {
    Json properties = Json::array();
    const auto add = [&](const char* name, const Json& value) {
        const char* type = value.kind == Json::Kind::Number ? "int" : "string";
        properties.items.push_back(Json::object().add("name", name).add("type", type).add("value", value));
    };
    Json settings = settingsJson(level);
    for (const char* name : kPlainProperties) {
        const Json* value = settings.find(name);
        add(name, value != nullptr ? *value : Json(0));
        settings.remove(name);
    }
    add(kSettingsProperty, compactText(settings));
    return properties;
}

}  // namespace

Result<PictureSheet> writeMap(const Level& level, const QString& path) {
    const QFileInfo file(path);
    PictureSheet sheet{tilesetTokens(level), file.dir().filePath(file.completeBaseName() + ".tileset.png")};

    Json map = Json::object().add("type", "map").add("version", "1.8").add("orientation", "orthogonal");
    map.add("renderorder", "right-down").add("infinite", false).add("backgroundcolor", "#1e2233");
    map.add("width", level.board.width()).add("height", level.board.height());
    map.add("tilewidth", kTilePixels).add("tileheight", kTilePixels);
    map.add("nextlayerid", kLayers.size() + 1).add("nextobjectid", 1).add("properties", propertiesJson(level));
    map.add("layers", Json::arrayOf(std::array{Layer::Floor, Layer::Pieces, Layer::Cover},
                                    [&](Layer layer) { return layerJson(level.board, layer, sheet.tokens); }));
    Json tilesets = Json::array();
    tilesets.items.push_back(tilesetJson(sheet, level));
    map.add("tilesets", std::move(tilesets));

    const std::string text = fileText(map);
    if (auto error = writeIfReadable(path, text, importLevelOrMap(text, {}, {}))) return *error;
    return sheet;
}

}  // namespace mw::tiled
