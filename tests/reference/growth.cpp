#include "tests/reference/growth.h"

#include "core/model/token_text.h"

namespace mw::naive {
namespace {

/// What `leaves` or `emits` names. Empty if that is no piece.
Token pieceNamed(const Level& level, const std::string& text) {
    return layerOfText(text, level) == Layer::Pieces ? productOf(text, level) : Token{};
}

/// Uncovered, and empty or with a plain tile. In link it would break a pair to take a tile.
bool canTakePiece(const State& state, Cell cell) {
    if (state.board.cover[cell].isElement()) return false;
    return state.piece(cell).isEmpty() || (state.level.mode != Mode::Link && state.isPlainTile(cell));
}

bool canTake(const State& state, Cell cell, Layer layer) {
    if (!state.layout.has(cell)) return false;
    switch (layer) {
    case Layer::Floor: return state.board.floor[cell].isEmpty();
    case Layer::Cover: return state.board.cover[cell].isEmpty() && state.piece(cell).isTile();
    case Layer::Rider: return state.board.cover[cell].isEmpty() && state.isPlainTile(cell);
    case Layer::Pieces: break;
    }
    return canTakePiece(state, cell);
}

bool canSpreadTo(const State& state, Cell cell, Layer layer) {
    if (!canTake(state, cell, layer)) return false;
    if (layer == Layer::Floor) return !state.isStanding(cell);
    return state.level.mode == Mode::Link || state.piece(cell).isTile();
}

/// As a level first names a copy of one cell: on its layers, in its spawners, in its script, and then as products.
std::vector<const Element*> elementsInOrder(const Level& level) {
    std::vector<std::pair<const Element*, bool>> found;  // And whether it is large.
    const auto addAs = [&](const Token& token, bool isLarge) {
        const std::pair entry(findElement(level, token.element), isLarge);
        if (entry.first != nullptr && std::find(found.begin(), found.end(), entry) == found.end())
            found.push_back(entry);
    };
    const auto add = [&](const Token& token) { addAs(token, token.isLarge()); };
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer)) add(token);
    if (level.mode != Mode::Link) {
        for (const Spawner& spawner : level.board.spawners)
            for (const SpawnChoice& choice : spawner.choices) add(choice.piece);
        for (const RefillQueue& queue : level.script.refills)
            for (const Token& token : queue.pieces) add(token);
    }
    std::vector<const Element*> small;
    for (std::size_t next = 0; next < found.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
        const auto [element, isLarge] = found[next];
        if (!isLarge) small.push_back(element);
        add(pieceNamed(level, element->leaves));
        add(pieceNamed(level, element->emits));
        for (const Behavior& behavior : element->behaviors)
            for (const PieceChoice& choice : behavior.products()) {
                const Token product = productOf(choice.piece, level);
                const bool keepsSize = behavior.deed == Deed::Become && product.isElement() &&
                                       layerOfText(choice.piece, level) != Layer::Rider;
                addAs(product, keepsSize ? isLarge : product.isLarge());
            }
        if (element->coats) addAs(element->token(), false);
    }
    return small;
}

void spreadOnce(State& state, const Element& element) {
    Grid<Token>& layer = state.board.layer(element.layer);
    Cells copies = state.copiesOf(element);
    std::erase_if(copies, [&](Cell cell) { return layer[cell].isLarge(); });
    Cells room = state.layout.around(copies);
    std::erase_if(room, [&](Cell cell) { return !canSpreadTo(state, cell, element.layer); });
    if (room.empty()) return;

    state.note("spread on " + std::string(nameOf(element.layer)));
    const Cell taken = state.drawAmong(room);
    Cells parents = state.layout.beside(taken);
    std::erase_if(parents, [&](Cell cell) { return !copies.contains(cell); });
    Token copy = layer[state.layout.first(parents)];
    copy.hits = element.hits;
    copy.timeLeft = 0;
    state.put(taken, copy);
}

}  // namespace

Cells placesFor(const State& state, const Token& product, Cells corners, const Cells& barred) {
    std::erase_if(corners, [&](Cell corner) {
        const std::vector<Cell> cells = Bounds{corner, product.width, product.height}.cells();
        return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
            return barred.contains(cell) || !canTake(state, cell, state.layerOf(product));
        });
    });
    return corners;
}

void leaveBehind(State& state, const Element& element, const Cells& cells) {
    const Token product = pieceNamed(state.level, element.leaves);
    const Cells room = product.isEmpty() ? Cells{} : placesFor(state, product, cells);
    if (room.empty()) return;
    state.note("leaves");
    state.put(state.layout.first(room), product);
}

void emitBeside(State& state, const Element& element, const Cells& cells) {
    const Token product = pieceNamed(state.level, element.emits);
    const Cells room = product.isEmpty() ? Cells{} : placesFor(state, product, state.layout.around(cells));
    if (room.empty()) return;
    state.note("emits");
    state.put(state.drawAmong(room), product);
}

void spread(State& state) {
    for (const Element* element : elementsInOrder(state.level)) {
        if (!element->spreads) continue;
        if (state.turn.elementsHit.contains(element->name))
            state.note("spreading held back");
        else
            spreadOnce(state, *element);
    }
}

}  // namespace mw::naive
