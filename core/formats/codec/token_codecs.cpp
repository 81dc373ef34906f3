#include "core/formats/codec/token_codecs.h"

#include "core/base/text.h"
#include "core/model/token_text.h"

namespace mw::codec {
namespace {

Token readNewPiece(const JsonCursor& cursor, std::string_view text, const Level& level) {
    Token piece = readToken(cursor, text, level, Layer::Pieces);
    if (piece.isEmpty() || piece.isHole() || (piece.isElement() && !findElement(level, piece.element)->falls))
        cursor.fail(excerpt(text) + " cannot enter the board; use ?, a tile, a special or an element that falls");
    return piece;
}

std::string overSideLimit(std::size_t count, const char* things) {
    return "has " + std::to_string(count) + things + ", and a board has 1 to " + std::to_string(limits::kSide);
}

Grid<Token> emptyLayerFor(const JsonCursor& cursor, const std::vector<JsonCursor>& rows) {
    if (rows.empty() || rows.size() > limits::kSide) cursor.fail(overSideLimit(rows.size(), " rows"));
    const std::size_t width = splitWords(rows.front().text()).size();
    if (width == 0 || width > limits::kSide) rows.front().fail("the row " + overSideLimit(width, " cells"));
    return {static_cast<int>(width), static_cast<int>(rows.size())};
}

void checkProduct(const JsonCursor& element, const char* key, std::string& text,
                  const std::vector<const Level*>& levels) {
    if (text == ".") text.clear();
    if (text.empty()) return;
    const Level* judge = levels.front();
    for (const Level* level : levels)
        if (parseToken(text, *level)) judge = level;
    const JsonCursor cursor = ObjectCursor(element).require(key);
    if (readToken(cursor, text, *judge, Layer::Pieces).isHole()) cursor.fail("a hole cannot appear during a game");
}

}  // namespace

Token readToken(const JsonCursor& cursor, std::string_view text, const Level& level, Layer layer) {
    auto token = parseToken(text, level, layer);
    if (!token) cursor.fail(token.error().message);
    return std::move(*token);
}

void LayerRows::read(const JsonCursor& cursor, Grid<Token>& grid, const Context& context) const {
    const std::vector<JsonCursor> rows = cursor.items();
    if (layer != Layer::Pieces && rows.empty()) return;
    const Board& board = context.level.board;
    grid = layer == Layer::Pieces ? emptyLayerFor(cursor, rows) : Grid<Token>(board.width(), board.height());
    if (std::ssize(rows) != grid.height())
        cursor.fail("has " + std::to_string(rows.size()) + " rows, but the pieces have " +
                    std::to_string(grid.height()));
    for (int row = 0; row < grid.height(); ++row) {
        const std::vector<std::string_view> words = splitWords(rows[row].text());
        if (std::ssize(words) != grid.width())
            rows[row].fail("row " + std::to_string(row) + " has " + std::to_string(words.size()) +
                           " cells, but the first row of pieces has " + std::to_string(grid.width()));
        for (int column = 0; column < grid.width(); ++column) {
            auto token = parseToken(words[column], context.level, layer);
            if (!token)
                rows[row].fail("at row " + std::to_string(row) + ", column " + std::to_string(column) + ", " +
                               token.error().message);
            grid[{row, column}] = std::move(*token);
        }
    }
}

Json LayerRows::write(const Grid<Token>& grid, const Grid<Token>& /*base*/, const Context& context) {
    Json rows = Json::array();
    for (int row = 0; row < grid.height(); ++row) rows.items.emplace_back(rowText(grid, row, context.level));
    rows.tall = true;
    return rows;
}

Json LayerRows::schema(const Grid<Token>& /*grid*/, const Context& /*context*/) {
    return listSchema(patternSchema("\\S"), limits::kSide).add("minItems", 1);
}

void NewPiece::read(const JsonCursor& cursor, Token& piece, const Context& context) {
    const std::string& text = cursor.is(Json::Kind::Number) ? cursor.value().text : cursor.text();
    piece = readNewPiece(cursor, trimmed(text), context.level);
}

Json NewPiece::write(const Token& piece, const Token& /*base*/, const Context& context) {
    return toText(piece, context.level);
}

Json NewPiece::schema(const Token& /*piece*/, const Context& /*context*/) {
    return typeSchema("string");
}

void PieceQueue::read(const JsonCursor& cursor, std::vector<Token>& pieces, const Context& context) {
    if (cursor.is(Json::Kind::Array)) return List<NewPiece>{limits::kQueue}.read(cursor, pieces, context);
    const std::vector<std::string_view> words = splitWords(cursor.text());
    if (words.size() > limits::kQueue)
        cursor.fail("has " + std::to_string(words.size()) + " pieces, and the limit is " +
                    std::to_string(limits::kQueue));
    for (const std::string_view word : words) pieces.push_back(readNewPiece(cursor, word, context.level));
}

Json PieceQueue::write(const std::vector<Token>& pieces, const std::vector<Token>& base, const Context& context) {
    if (context.isExport()) return List<NewPiece>{}.write(pieces, base, context);
    std::string text;
    for (const Token& piece : pieces) text.append(text.empty() ? "" : " ").append(toText(piece, context.level));
    return text;
}

Json PieceQueue::schema(const std::vector<Token>& pieces, const Context& context) {
    return context.isExport() ? List<NewPiece>{limits::kQueue}.schema(pieces, context) : typeSchema("string");
}

void MoveText::read(const JsonCursor& cursor, Move& move, const Context& /*context*/) {
    const auto parsed = parseMove(trimmed(cursor.text()));
    if (!parsed) cursor.fail(excerpt(cursor.text()) + " is not a move such as 3,2-3,3 or 3,2 or skill:0@2");
    move = *parsed;
}

Json MoveText::write(const Move& move, const Move& /*base*/, const Context& /*context*/) {
    return toText(move);
}

Json MoveText::schema(const Move& /*move*/, const Context& /*context*/) {
    return patternSchema(R"(^(\d+,\d+(-\d+,\d+)?|skill:\d+@\d+)$)");
}

void Word::read(const JsonCursor& cursor, std::string& word, const Context& /*context*/) {
    word = cursor.is(Json::Kind::Number) ? std::to_string(cursor.integer(1, limits::kLinkKinds))
                                         : lowered(trimmed(cursor.text()));
}

void Scalar::read(const JsonCursor& cursor, std::string& text, const Context& /*context*/) {
    text = cursor.is(Json::Kind::Number) || cursor.is(Json::Kind::Boolean) ? cursor.value().text : cursor.text();
}

void checkProducts(const JsonCursor& list, std::vector<Element>& elements, const std::vector<const Level*>& levels) {
    const std::vector<JsonCursor> entries = list.items();
    for (std::size_t index = 0; index < elements.size(); ++index) {
        checkProduct(entries[index], "leaves", elements[index].leaves, levels);
        checkProduct(entries[index], "emits", elements[index].emits, levels);
    }
}

}  // namespace mw::codec
