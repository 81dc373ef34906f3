#include "tests/reference/hits.h"

#include "tests/reference/growth.h"

namespace mw::naive {
namespace {

/// `isClearOn` says whether the round counts as a clear on the element's own cell.
bool isReached(State& state, const Round& round, const Cells& cleared, const Hit& hit, bool isClearOn) {
    const Element* element = state.element(hit.cell, hit.layer);
    if (element == nullptr) return false;
    const int color = state.colorThatHits(hit.cell, hit.layer);
    const auto counts = [&](Cell cell) {
        const bool isRight = color == 0 || (state.piece(cell).isTile() && state.piece(cell).color == color);
        if (color != 0) state.note(isRight ? "clear of the right colour" : "clear of the wrong colour");
        return isRight;
    };
    const auto by = [&](const char* cause) {
        state.note(std::string("hit by ") + cause);
        return true;
    };
    if (element->hitBySpecial && round.blasted.contains(hit.cell)) return by("a special");
    if (element->hitByClearOn && isClearOn && counts(hit.cell)) return by("a clear on it");
    if (element->hitByClearBeside)
        for (const Cell cell : state.layout.beside(hit.cell))
            if (cleared.contains(cell) && counts(cell)) return by("a clear beside it");
    return false;
}

}  // namespace

std::vector<Hit> findHits(State& state, const Round& round, const Cells& cleared) {
    std::vector<Hit> hits;
    Cells reachedPieces;
    for (const Cell cell : state.layout.cells()) {
        if (!isReached(state, round, cleared, {cell, Layer::Pieces}, false)) continue;
        reachedPieces.insert(cell);
        if (state.isShielded(cell))
            state.note("element shielded");
        else
            hits.push_back({cell, Layer::Pieces});
    }
    for (const Cell cell : state.layout.cells())
        if (const Hit hit{cell, Layer::Floor}; isReached(state, round, cleared, hit, cleared.contains(cell)))
            hits.push_back(hit);
    for (const Cell cell : state.layout.cells())
        if (const Hit hit{cell, Layer::Cover};
            isReached(state, round, cleared, hit, round.strikes(cell) || reachedPieces.contains(cell)))
            hits.push_back(hit);
    return hits;
}

void takeHit(State& state, const Hit& hit) {
    const Element& element = *state.element(hit.cell, hit.layer);
    Token& token = state.board.layer(hit.layer)[hit.cell];
    state.turn.elementsHit.insert(element.name);
    if (token.hits > 0 && --token.hits == 0) {
        state.note("broken on " + std::string(nameOf(hit.layer)));
        ++state.collected[element.name];
        token = {};
        leaveBehind(state, element, hit.cell);
    }
    emitBeside(state, element, hit.cell);
}

}  // namespace mw::naive
