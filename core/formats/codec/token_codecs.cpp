#include "core/formats/codec/token_codecs.h"

#include "core/base/text.h"
#include "core/model/footprint.h"
#include "core/model/token_text.h"

namespace mw::codec {
namespace {

constexpr std::string_view kArrows = "v^<>";  // In the order of Direction.

Token readNewPiece(const JsonCursor& cursor, std::string_view text, const Context& context) {
    Token piece = readToken(cursor, tokensFromFile(cursor, text, context), context.level, Layer::Pieces);
    if (!canEnter(piece, context.level))
        cursor.fail(excerpt(text) +
                    " cannot enter the board; use ?, a tile, a special or an element of one cell that falls");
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
    const Token product = readToken(cursor, text, *judge, Layer::Pieces);
    if (product.isHole()) cursor.fail("a hole cannot appear during a game");
    if (product.kind == Token::Kind::Part) cursor.fail(R"("+" is no piece of its own)");
}

}  // namespace

std::string tokensFromFile(const JsonCursor& cursor, std::string_view tokens, const Context& context) {
    if (const std::optional<Mechanic> lacking = inertAttributeIn(tokens, context.required))
        cursor.warn("a token's attribute " + inertNote(*lacking));
    return fromFileSpelling(tokens, context.required);
}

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
        const std::string text = tokensFromFile(rows[row], rows[row].text(), context);
        const std::vector<std::string_view> words = splitWords(text);
        if (std::ssize(words) != grid.width())
            rows[row].fail("row " + std::to_string(row) + " has " + std::to_string(words.size()) +
                           " cells, but the first row of pieces has " + std::to_string(grid.width()));
        for (int column = 0; column < grid.width(); ++column) {
            if (words[column] == ".") continue;
            auto token = parseToken(words[column], context.level, layer);
            if (!token)
                rows[row].fail("at row " + std::to_string(row) + ", column " + std::to_string(column) + ", " +
                               token.error().message);
            grid[{row, column}] = std::move(*token);
        }
    }
    if (const std::optional<Error> error = joinParts(grid)) cursor.fail(error->message);
}

Json LayerRows::write(const Grid<Token>& grid, const Grid<Token>& /*base*/, const Context& context) {
    Json rows = Json::array();
    for (int row = 0; row < grid.height(); ++row)
        rows.items.emplace_back(toFileSpelling(rowText(grid, row, context.level), context.required));
    rows.tall = true;
    return rows;
}

Json LayerRows::schema(const Grid<Token>& /*grid*/, const Context& /*context*/) {
    return listSchema(patternSchema("\\S"), limits::kSide).add("minItems", 1);
}

void NewPiece::read(const JsonCursor& cursor, Token& piece, const Context& context) {
    const std::string& text = cursor.is(Json::Kind::Number) ? cursor.value().text : cursor.text();
    piece = readNewPiece(cursor, trimmed(text), context);
}

Json NewPiece::write(const Token& piece, const Token& /*base*/, const Context& context) {
    return toFileSpelling(toText(piece, context.level), context.required);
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
    for (const std::string_view word : words) pieces.push_back(readNewPiece(cursor, word, context));
}

Json PieceQueue::write(const std::vector<Token>& pieces, const std::vector<Token>& base, const Context& context) {
    if (context.isExport()) return List<NewPiece>{}.write(pieces, base, context);
    std::string text;
    for (const Token& piece : pieces) text.append(text.empty() ? "" : " ").append(toText(piece, context.level));
    return toFileSpelling(text, context.required);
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
    return patternSchema(
        R"(^(((hammer|row|column):)?\d+,\d+|(switch:)?\d+,\d+-\d+,\d+|skill:\d+@\d+|shuffle|extra:\d+|hint|timeout)(@\d+)?$)");
}

void PullRows::read(const JsonCursor& cursor, std::vector<Pull>& pulls, const Context& context) {
    const Board& board = context.level.board;
    const std::vector<JsonCursor> rows = cursor.items();
    if (!rows.empty() && std::ssize(rows) != board.height())
        cursor.fail("has " + std::to_string(rows.size()) + " rows, but the pieces have " +
                    std::to_string(board.height()));
    for (int row = 0; row < std::ssize(rows); ++row) {
        const std::vector<std::string_view> words = splitWords(rows[row].text());
        if (std::ssize(words) != board.width())
            rows[row].fail("row " + std::to_string(row) + " has " + std::to_string(words.size()) +
                           " cells, but the first row of pieces has " + std::to_string(board.width()));
        for (int column = 0; column < board.width(); ++column) {
            if (words[column] == ".") continue;
            const std::size_t arrow = words[column].size() == 1 ? kArrows.find(lowered(words[column])) : kArrows.npos;
            if (arrow == kArrows.npos)
                rows[row].fail("at row " + std::to_string(row) + ", column " + std::to_string(column) + ", " +
                               excerpt(words[column]) + " is not one of v ^ < > .");
            pulls.push_back({{row, column}, static_cast<Direction>(arrow)});
        }
    }
}

Json PullRows::write(const std::vector<Pull>& pulls, const std::vector<Pull>& /*base*/, const Context& context) {
    const Board& board = context.level.board;
    std::string blank(2 * board.width() - 1, ' ');
    for (int column = 0; column < board.width(); ++column) blank[2 * column] = '.';
    std::vector<std::string> lines(board.height(), blank);
    for (const Pull& pull : pulls)
        lines[pull.cell.row][2 * pull.cell.column] = kArrows[static_cast<std::size_t>(pull.direction)];
    Json rows = Json::arrayOf(lines);
    rows.tall = true;
    return rows;
}

Json PullRows::schema(const std::vector<Pull>& /*pulls*/, const Context& /*context*/) {
    return listSchema(patternSchema("^[v^<>. ]+$"), limits::kSide);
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
