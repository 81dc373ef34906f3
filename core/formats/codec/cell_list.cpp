#include "core/formats/codec/cell_list.h"

#include "core/formats/codec/token_codecs.h"
#include "core/model/footprint.h"
#include "core/model/token_text.h"

namespace mw::codec {
namespace {

struct CellKeys {
    const char* name;
    const char* hits;
    const char* color;
    const char* attributes;
    const char* key;
    const char* width;
    const char* height;
    const char* timer;
    const char* timeLeft;
};

constexpr std::array<CellKeys, kLayers.size()> kCellKeys{
    {{"piece", "hits", "color", "attributes", "key", "width", "height", "timer", "timeLeft"},
     {"floor", "floorHits", "floorColor", "floorAttributes", "floorKey", "floorWidth", "floorHeight", "floorTimer",
      "floorTimeLeft"},
     {"cover", "coverHits", "coverColor", "coverAttributes", "coverKey", "coverWidth", "coverHeight", "coverTimer",
      "coverTimeLeft"}}};

/// In the order of Token::Kind. An element goes by its own name.
constexpr std::array<std::string_view, 5> kPieceWords{"empty", "hole", "random", "tile", "special"};

void writeCellToken(Json& cell, const Token& token, Layer layer, const Level& level) {
    if (token.isEmpty() && layer != Layer::Pieces) return;
    const CellKeys& keys = kCellKeys[static_cast<std::size_t>(layer)];
    if (!token.isCorner()) {
        cell.add(keys.name, "+");
        return;
    }
    if (token.isElement())
        cell.add(keys.name, token.element).add(keys.hits, token.hits);
    else
        cell.add(keys.name, kPieceWords[static_cast<std::size_t>(token.kind)]);
    if (token.color != 0) cell.add(keys.color, token.color);
    if (token.special != Special::None) cell.add("special", nameOf(token.special));
    if (token.hasRider()) cell.add("rider", token.element);
    const Element* element = findElement(level, token.element);
    if (token.isLarge() || (element != nullptr && element->token().isLarge()))
        cell.add(keys.width, token.width).add(keys.height, token.height);
    if (token.timer > 0) cell.add(keys.timer, token.timer);
    if (token.timeLeft > 0) cell.add(keys.timeLeft, token.timeLeft);
    if (!token.attributes.empty()) cell.add(keys.attributes, toFileSpelling(token.attributes, {}));
    if (const GameName* name = findGameName(level, token); name != nullptr && !name->key.empty())
        cell.add(keys.key, name->key);
}

/// Spells the token as a level file would, so that one parser judges both. A game's serialiser may have written 0 or
/// "" for each key that the export left out.
std::string cellTokenText(ObjectCursor& cell, Layer layer) {
    const auto number = [&](const char* key) {
        const auto cursor = cell.find(key);
        return cursor ? cursor->integer(0, limits::kCount) : 0;
    };
    const auto text = [&](const char* key) {
        const auto cursor = cell.find(key);
        return cursor ? std::string(trimmed(cursor->text())) : std::string();
    };
    const CellKeys& keys = kCellKeys[static_cast<std::size_t>(layer)];
    std::string name = lowered(layer == Layer::Pieces ? trimmed(cell.require(keys.name).text()) : text(keys.name));
    const int hits = number(keys.hits);
    const int color = number(keys.color);
    const int timer = number(keys.timer);
    const int timeLeft = number(keys.timeLeft);
    std::string attributes = fromFileSpelling(text(keys.attributes), {});
    if (timer != 0)
        attributes.insert(0,
                          ":timer=" + std::to_string(timeLeft != 0 ? timeLeft : timer) + '/' + std::to_string(timer));
    for (const auto& [attribute, key] : {std::pair(":width=", keys.width), std::pair(":height=", keys.height)})
        if (const int cells = number(key); cells != 0) attributes.insert(0, attribute + std::to_string(cells));
    const std::string rider = layer == Layer::Pieces ? text("rider") : "";
    cell.find(keys.key);  // It follows from `names`.
    std::string special = layer == Layer::Pieces ? lowered(text("special")) : "";
    const std::string suffix = !rider.empty()                                        ? '+' + rider + attributes
                               : special.empty() || special == nameOf(Special::None) ? ""
                                                                                     : '+' + special;

    if (name.empty() || name == "empty") return ".";
    if (name == "+") return name;
    if (name == "hole") return "#";
    if (name == "random") return '?' + suffix;
    if (name == "tile") return std::to_string(color) + suffix;
    if (name == "special") return special;
    if (hits != 0) name += ':' + std::to_string(hits);
    if (color != 0) name += ":color=" + std::to_string(color);
    return name + attributes;
}

}  // namespace

Board readCellList(ObjectCursor& object, const Level& level) {
    const int width = object.require("width").integer(1, limits::kSide);
    const int height = object.require("height").integer(1, limits::kSide);
    const JsonCursor list = object.require("cells");
    const std::vector<JsonCursor> entries = list.items();
    if (std::ssize(entries) != std::ptrdiff_t{width} * height)
        list.fail("has " + std::to_string(entries.size()) + " cells, but width and height ask for " +
                  std::to_string(width * height));

    Board board(width, height);
    Grid<int> listed(width, height);
    for (const JsonCursor& entry : entries) {
        ObjectCursor keys(entry);
        const Cell cell{keys.require("row").integer(0, height - 1), keys.require("column").integer(0, width - 1)};
        if (listed[cell]++ > 0) entry.fail("cell " + toText(cell) + " is listed twice");
        for (const Layer layer : kLayers)
            board.layer(layer)[cell] = readToken(entry, cellTokenText(keys, layer), level, layer);
        keys.dropRest();
    }
    if (const std::optional<Error> error = joinParts(board)) list.fail(error->message);
    return board;
}

void writeCellList(Json& object, const Level& level) {
    const Board& board = level.board;
    Json cells = Json::arrayOf(board.pieces.cells(), [&](Cell cell) {
        Json entry = Json::object().add("row", cell.row).add("column", cell.column);
        for (const Layer layer : kLayers) writeCellToken(entry, board.layer(layer)[cell], layer, level);
        return entry;
    });
    object.add("width", board.width()).add("height", board.height()).add("cells", std::move(cells));
}

void describeCellList(ObjectSchema& object) {
    ObjectSchema cell;
    for (const char* key : {"row", "column"}) cell.add(key, numberSchema(0, limits::kSide - 1), {}, true);
    for (const CellKeys& keys : kCellKeys) {
        const bool isPiece = &keys == kCellKeys.data();
        cell.add(keys.name, typeSchema("string"),
                 isPiece ? "empty, hole, random, tile, special, or an element's name." : "An element's name.", isPiece);
        cell.add(keys.hits, numberSchema(0, limits::kHits));
        cell.add(keys.color, numberSchema(1, limits::kLinkKinds));
        for (const char* key : {keys.width, keys.height})
            cell.add(key, numberSchema(1, limits::kSide), "Of a large element, whose other cells are +.");
        for (const char* key : {keys.timer, keys.timeLeft}) cell.add(key, numberSchema(1, limits::kTimer));
        cell.add(keys.attributes, typeSchema("string"));
        cell.add(keys.key, typeSchema("string"), "What the game calls it.");
    }
    cell.add("rider", typeSchema("string"), "The element that rides on the tile.");
    cell.add("special", typeSchema("string").add("enum", Json::arrayOf(EnumNames<Special>::names)));
    for (const char* key : {"width", "height"}) object.add(key, numberSchema(1, limits::kSide), {}, true);
    object.add("cells", listSchema(cell.json(), limits::kCells), "Row by row.", true);
}

}  // namespace mw::codec
