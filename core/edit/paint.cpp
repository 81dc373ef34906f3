#include "core/edit/paint.h"

#include <algorithm>

#include "core/edit/fixtures.h"
#include "core/edit/large.h"

namespace mw {
namespace {

Token fittedElement(Token token, const Level& level, Layer layer) {
    const Element* element = findElement(level, token.element);
    if (element == nullptr || element->layer != layer) return layer == Layer::Pieces ? blankPiece(level) : Token{};
    token.hits = element->hits == 0 || layer == Layer::Rider ? 0 : token.hits == 0 ? element->hits : token.hits;
    return token;
}

/// The same for every cell of a large element.
Token cornerOf(Token token) {
    token.part = {};
    return token;
}

}  // namespace

Token blankPiece(const Level& level) {
    return allows(level.mode, Mechanic::Refills) && level.rules.refill ? Token::random() : Token{};
}

Token fitted(Token token, const Level& level, Layer layer) {
    if (token.color > 0) token.color = (token.color - 1) % maxColors(level.mode) + 1;
    if (token.isElement()) return fittedElement(std::move(token), level, layer);
    if (token.hasRider()) return token.carrying(fittedElement(token.rider(), level, Layer::Rider));
    if (token.special == Special::None) return token;
    if (!allows(level.mode, Mechanic::Specials)) return token.isTile() ? Token::tile(token.color) : Token::random();
    if (!typeOf(level.mode).coloredSpecials || token.special == Special::Rainbow)
        return Token::colorless(token.special);
    if (token.kind == Token::Kind::Special && !hasColorlessSpecials(level.mode, level.rules))
        token.kind = Token::Kind::Random;
    return token;
}

void put(Board& board, Cell cell, const Ink& ink, LayerSet layers) {
    if (!board.contains(cell) || !layers.has(hostOf(ink.layer))) return;
    if (ink.layer == Layer::Rider) {
        if (Token& tile = board.pieces[cell]; tile.isTile() || tile.isRandom()) tile = tile.carrying(ink.token);
        return;
    }
    if (ink.layer != Layer::Pieces && board.pieces[cell].isHole() && !ink.token.isEmpty()) return;
    if (ink.token.isHole()) {
        for (const Layer layer : {Layer::Floor, Layer::Cover})
            if (!layers.has(layer) && !board.layer(layer)[cell].isEmpty()) return;
        board.floor[cell] = board.cover[cell] = {};
    }
    board.layer(ink.layer)[cell] = ink.token;
}

Level painted(Level level, const Region& region, const Ink& ink, LayerSet layers) {
    const Ink fitting{ink.layer, fitted(ink.token, level, ink.layer)};
    if (const Token& token = fitting.token; token.isLarge()) {
        const std::vector<Bounds> places = placesIn(region, token.width, token.height, Symmetry::None, level.board);
        return withCopies(std::move(level), places, fitting, layers);
    }
    for (const Cell cell : region) put(level.board, cell, fitting, layers);
    if (ink.token.isHole()) removeFixturesOnHoles(level.board, region);
    eraseTorn(level, ink.token.isHole() ? region : Region{});
    return level;
}

Ink topInk(const Board& board, Cell cell, LayerSet layers) {
    for (const Layer layer : {Layer::Cover, Layer::Pieces, Layer::Floor}) {
        const Token& token = board.layer(layer)[cell];
        if (!layers.has(layer) || token.isEmpty() || token == Token::random()) continue;
        return token.hasRider() ? Ink{Layer::Rider, token.rider()} : Ink{layer, cornerOf(token)};
    }
    return {Layer::Pieces, cornerOf(board.pieces[cell])};
}

Level peeled(Level level, const Region& region, LayerSet layers) {
    for (const Cell cell : clipped(region, level.board)) {
        if (layers.has(Layer::Pieces) && removeCellFixtures(level.board, {cell})) continue;
        const Layer top = topInk(level.board, cell, layers).layer;
        put(level.board, cell, {top, top == Layer::Pieces ? blankPiece(level) : Token{}}, layers);
    }
    eraseTorn(level);
    return level;
}

Level erased(Level level, const Region& region, LayerSet layers) {
    for (const Cell cell : region)
        for (const Layer layer : kLayers)
            put(level.board, cell, {layer, layer == Layer::Pieces ? blankPiece(level) : Token{}}, layers);
    if (layers.has(Layer::Pieces)) removeFixtures(level.board, region);
    eraseTorn(level);
    return level;
}

std::vector<Ink> inksIn(const Board& board, const Region& region) {
    std::vector<Ink> inks;
    for (const Layer layer : kElementLayers)
        for (const Cell cell : region) {
            const Token& token = board.layer(layer)[cell];
            const Ink ink{layer, layer == Layer::Rider ? token.rider() : cornerOf(token)};
            if (layer != Layer::Pieces && ink.token.isEmpty()) continue;
            if (std::find(inks.begin(), inks.end(), ink) == inks.end()) inks.push_back(ink);
        }
    return inks;
}

Level replaced(Level level, const Region& region, const Ink& from, const Ink& to) {
    Region found = clipped(region, level.board);
    std::erase_if(found, [&](Cell cell) {
        const Token& token = level.board.layer(from.layer)[cell];
        return (from.layer == Layer::Rider ? token.rider() : cornerOf(token)) != from.token;
    });
    found = withWholeElements(std::move(found), level.board, {from.layer});
    if ((from.layer != to.layer && to.layer != Layer::Rider) || from.token.isLarge()) {
        const Ink blank{from.layer, from.layer == Layer::Pieces ? blankPiece(level) : Token{}};
        level = painted(std::move(level), found, blank);
    }
    return painted(std::move(level), found, to);
}

}  // namespace mw
