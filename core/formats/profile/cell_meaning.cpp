#include "core/formats/profile/cell_meaning.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/exchange/cell_codes.h"
#include "core/formats/profile/fixture_marks.h"
#include "core/model/footprint.h"
#include "core/model/token_text.h"

namespace mw::gamefile {
namespace {

constexpr std::array<std::string_view, 3> kHitsWords{"@hits:", "@floor-hits:", "@cover-hits:"};

std::optional<Error> addWord(std::string_view word, const Level& level, CellMeaning& meaning) {
    for (std::size_t layer = 0; layer < kHitsWords.size(); ++layer) {
        if (!word.starts_with(kHitsWords[layer])) continue;
        const int hits = meaning.hits[layer] = parseDigits(word.substr(kHitsWords[layer].size())).value_or(0);
        if (hits >= 1 && hits <= limits::kHits) return std::nullopt;
        return Error{excerpt(word) + " needs hits from 1 to " + std::to_string(limits::kHits)};
    }
    if (word.starts_with('@')) {
        const auto mark = parseMark(word.substr(1), level);
        if (!mark) return mark.error();
        meaning.marks.insert(*mark);
        return std::nullopt;
    }
    const bool isRider = layerOfText(word, level) == Layer::Rider;
    if (isRider || (word.size() > 1 && word.starts_with('+') && !named<Layer>(word.substr(1)))) {
        const auto carrier = parseToken((isRider ? "?+" : "?") + std::string(word), level);
        if (!carrier) return carrier.error();
        meaning.added = *carrier;
        return std::nullopt;
    }
    const auto token = parseOnAnyLayer(word, level);
    if (!token) return token.error();
    meaning.tokens[static_cast<std::size_t>(token->layer)] = token->token;
    return std::nullopt;
}

bool isTileOrSpecial(const Token& token) {
    return token.isTile() || token.isRandom() || token.kind == Token::Kind::Special;
}

/// A special counts for more than its colour, and an element for more than its hits. What a format cannot hold at all
/// is best left out.
int tokenMismatch(const Token& wanted, const Token& got, const Token& nothing) {
    if (wanted == got) return 0;
    if (wanted.isElement() && got.kind == Token::Kind::Part) return wanted.isCorner() ? 30 : 0;
    if (wanted.isElement() && got.isElement() && wanted.element == got.element)
        return 1 + std::min(std::abs(wanted.hits - got.hits), 6) + (wanted.color != got.color ? 1 : 0);
    if (!isTileOrSpecial(wanted) || !isTileOrSpecial(got)) return got == nothing ? 20 : 30;
    const int color = wanted.color == got.color ? 0 : got.color == 0 ? 2 : 4;
    const int special = wanted.special == got.special ? 0 : got.special == Special::None ? 6 : 9;
    const int rider = wanted.element == got.element ? 0 : got.element.empty() ? 6 : 9;
    return 1 + color + special + rider;
}

/// `spawner` stands in for `spawner:acorn`.
bool standsFor(const std::string& got, const std::string& wanted) {
    return wanted.starts_with(got) && (wanted.size() == got.size() || wanted[got.size()] == ':');
}

void layLarge(Grid<Token>& layer, const Token& nothing) {
    Grid<char> covered(layer.width(), layer.height());
    for (const Cell cell : layer.cells()) {
        Token token = layer[cell];
        if (covered[cell] != 0) continue;
        if (token.kind == Token::Kind::Part) layer[cell] = nothing;
        if (!token.isLarge()) continue;
        token.height = std::min(token.height, layer.height() - cell.row);
        for (int step = 1; step < token.width; ++step)
            if (const Cell beside{cell.row, cell.column + step}; !layer.contains(beside) || covered[beside] != 0)
                token.width = step;
        lay(layer, cell, token);
        for (const Cell part : footprintOf(token, cell).cells()) covered[part] = 1;
    }
}

}  // namespace

Result<CellMeaning> parseMeaning(std::string_view words, const Level& level) {
    CellMeaning meaning;
    for (const std::string_view word : splitWords(words))
        if (const std::optional<Error> error = addWord(word, level, meaning)) return *error;
    return meaning;
}

CellFacts combine(const std::vector<const CellMeaning*>& meanings, const CellMeaning& usual) {
    CellMeaning all;
    for (const CellMeaning* meaning : meanings) {
        const std::optional<Token>& piece = all.tokens[0];
        const bool keepsPiece =
            piece && (piece->isHole() || (meaning->tokens[0] == Token::random() && !piece->isEmpty()));
        for (std::size_t layer = 0; layer < all.tokens.size(); ++layer) {
            if (meaning->tokens[layer] && (layer > 0 || !keepsPiece)) all.tokens[layer] = meaning->tokens[layer];
            if (meaning->hits[layer] > 0) all.hits[layer] = meaning->hits[layer];
        }
        if (meaning->added) all.added = meaning->added;
        all.marks.insert(meaning->marks.begin(), meaning->marks.end());
    }
    CellFacts facts{.marks = std::move(all.marks)};
    for (std::size_t layer = 0; layer < all.tokens.size(); ++layer) {
        Token& token = facts.tokens[layer] = all.tokens[layer].value_or(usual.tokens[layer].value_or(Token{}));
        if (all.hits[layer] > 0 && token.hits > 0) token.hits = all.hits[layer];
    }
    Token& piece = facts.tokens[0];
    if (piece.isHole() && !all.tokens[0] && (all.tokens[1] || all.tokens[2] || all.added)) piece = Token::random();
    if (all.added && (piece.isTile() || piece.isRandom())) {
        piece.special = all.added->special;
        piece = piece.carrying(all.added->rider());
    }
    if (piece.isHole()) facts.tokens[1] = facts.tokens[2] = {};
    return facts;
}

int mismatch(const CellFacts& wanted, const CellFacts& got) {
    // A piece weighs more than what lies under or over it.
    int sum = 2 * tokenMismatch(wanted.tokens[0], got.tokens[0], Token::random());
    for (const std::size_t layer : {1, 2}) sum += tokenMismatch(wanted.tokens[layer], got.tokens[layer], {});
    for (const std::string& mark : wanted.marks)
        if (!got.marks.contains(mark))
            sum += std::any_of(got.marks.begin(), got.marks.end(), [&](const auto& it) { return standsFor(it, mark); })
                       ? 1
                       : 10;
    for (const std::string& mark : got.marks)
        if (std::none_of(wanted.marks.begin(), wanted.marks.end(), [&](const auto& it) { return standsFor(mark, it); }))
            sum += 25;
    return sum;
}

Grid<CellFacts> factsOf(const Level& level) {
    const Board& board = level.board;
    Grid<CellFacts> facts(board.width(), board.height());
    for (const Cell cell : facts.cells())
        facts[cell].tokens = {board.pieces[cell], board.floor[cell], board.cover[cell]};
    addMarks(level, facts);
    return facts;
}

Board boardOf(const Grid<CellFacts>& facts, const Level& level) {
    Board board(facts.width(), facts.height());
    for (const Layer layer : kLayers) {
        for (const Cell cell : facts.cells())
            board.layer(layer)[cell] = facts[cell].tokens[static_cast<std::size_t>(layer)];
        layLarge(board.layer(layer), layer == Layer::Pieces ? Token::random() : Token{});
    }
    addFixtures(facts, level, board);
    return board;
}

}  // namespace mw::gamefile
