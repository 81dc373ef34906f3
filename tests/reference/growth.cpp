#include "tests/reference/growth.h"

#include "core/model/token_text.h"

namespace mw::naive {
namespace {

/// Empty where the text names no piece.
Token productOf(const Level& level, const std::string& text) {
    if (text.empty()) return {};
    const Result<Token> token = parseToken(text, level);
    return token && !token->isHole() ? *token : Token{};
}

/// Uncovered, and empty or with a plain tile. In link it would break a pair to take a tile.
bool canTakePiece(const State& state, Cell cell) {
    if (state.board.cover[cell].isElement()) return false;
    return state.piece(cell).isEmpty() ||
           (state.level.mode != Mode::Link && state.piece(cell).isTile() && !state.holdsSpecial(cell));
}

bool canSpreadTo(const State& state, Cell cell, Layer layer) {
    if (layer == Layer::Floor) return state.board.floor[cell].isEmpty() && !state.isStanding(cell);
    if (layer == Layer::Cover) return state.board.cover[cell].isEmpty() && state.piece(cell).isTile();
    return canTakePiece(state, cell) && (state.level.mode == Mode::Link || state.piece(cell).isTile());
}

/// As a level first names them: on its layers, in its spawners, in its script, and then as products of those.
std::vector<const Element*> elementsInOrder(const Level& level) {
    std::vector<const Element*> found;
    const auto add = [&](const Token& token) {
        const Element* element = token.isElement() ? findElement(level, token.element) : nullptr;
        if (element != nullptr && std::find(found.begin(), found.end(), element) == found.end())
            found.push_back(element);
    };
    for (const Layer layer : kLayers)
        for (const Token& token : level.board.layer(layer)) add(token);
    if (level.mode != Mode::Link) {
        for (const Spawner& spawner : level.board.spawners)
            for (const SpawnChoice& choice : spawner.choices) add(choice.piece);
        for (const RefillQueue& queue : level.script.refills)
            for (const Token& token : queue.pieces) add(token);
    }
    for (std::size_t next = 0; next < found.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
        add(productOf(level, found[next]->leaves));
        add(productOf(level, found[next]->emits));
    }
    return found;
}

void spreadOnce(State& state, const Element& element) {
    const Cells copies = state.copiesOf(element);
    Cells room;
    for (const Cell copy : copies) room.merge(state.layout.beside(copy));
    std::erase_if(room, [&](Cell cell) { return !canSpreadTo(state, cell, element.layer); });
    if (room.empty()) return;

    state.note("spread on " + std::string(nameOf(element.layer)));
    const Cell taken = state.drawAmong(room);
    Cells parents = state.layout.beside(taken);
    std::erase_if(parents, [&](Cell cell) { return !copies.contains(cell); });
    Grid<Token>& layer = state.board.layer(element.layer);
    layer[taken] = layer[state.layout.first(parents)];
    layer[taken].hits = element.hits;
}

}  // namespace

void leaveBehind(State& state, const Element& element, Cell cell) {
    const Token product = productOf(state.level, element.leaves);
    if (product.isEmpty() || !canTakePiece(state, cell)) return;
    state.note("leaves");
    state.put(cell, product);
}

void emitBeside(State& state, const Element& element, Cell cell) {
    const Token product = productOf(state.level, element.emits);
    if (product.isEmpty()) return;
    Cells room = state.layout.beside(cell);
    std::erase_if(room, [&](Cell other) { return !canTakePiece(state, other); });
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
