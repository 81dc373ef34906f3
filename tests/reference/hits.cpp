#include "tests/reference/hits.h"

#include "core/model/footprint.h"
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

/// Elements that count clears anywhere take those, if that is more than they are `struck`.
std::vector<Hit> gatherHits(State& state, const Cells& struck, const Cells& listening, const Cells& cleared,
                            Layer layer) {
    std::vector<Hit> hits;
    Cells done;
    for (const Cell cell : state.layout.cells()) {
        if (done.contains(cell) || (!struck.contains(cell) && !listening.contains(cell))) continue;
        Cells cells = state.footprint(cell, layer);
        const auto among = [&](const Cells& some) {
            return std::count_if(cells.begin(), cells.end(), [&](Cell part) { return some.contains(part); });
        };
        std::ptrdiff_t times = among(struck);
        if (times > 1)
            state.note(state.element(cell, layer)->hitsEachCell ? "a hit for each cell" : "one hit for all cells");
        if (times > 1 && !state.element(cell, layer)->hitsEachCell) times = 1;
        if (among(listening) > 0) {
            const int color = state.colorThatHits(cell, layer);
            const auto heard = std::count_if(cleared.begin(), cleared.end(), [&](Cell tile) {
                return state.piece(tile).isTile() && (color == 0 || state.piece(tile).color == color);
            });
            if (heard > times) state.note("hit by clears anywhere");
            times = std::max(times, heard);
        }
        hits.push_back({cell, layer, static_cast<int>(times)});
        done.merge(cells);
    }
    return hits;
}

/// Says whether it broke.
bool takeOneHit(State& state, Cell cell, Layer layer) {
    const Element& element = *state.element(cell, layer);
    const Cells cells = state.footprint(cell, layer);
    Token token = state.token(cell, layer);
    state.turn.elementsHit.insert(element.name);
    const bool breaks = layer == Layer::Rider || (token.hits > 0 && --token.hits == 0);
    if (element.hitResetsTimer && token.timer > 0) {
        state.note("timer reset by a hit");
        token.timeLeft = -token.timer;
    }
    state.layWhole(footprintOf(token, cell).corner, layer, token);
    state.raise(cell, layer, Trigger::Hit, breaks);
    if (breaks) {
        state.note("broken on " + std::string(nameOf(layer)));
        if (token.isLarge()) state.note("large element broken");
        state.raise(cell, layer, Trigger::Break, true);
        state.useUp(cell, layer);
        leaveBehind(state, element, cells);
    }
    emitBeside(state, element, cells);
    return breaks;
}

}  // namespace

std::vector<Hit> findHits(State& state, const Round& round, const Cells& cleared) {
    std::vector<Hit> hits;
    Cells reachedPieces;
    for (const Layer layer : kLayers) {
        Cells struck;
        Cells listening;
        for (const Cell cell : state.layout.cells()) {
            const Element* element = state.element(cell, layer);
            if (element == nullptr) continue;
            const bool isClearOn = layer == Layer::Floor
                                       ? cleared.contains(cell)
                                       : layer == Layer::Cover && (round.strikes(cell) || reachedPieces.contains(cell));
            const bool reached = isReached(state, round, cleared, {cell, layer}, isClearOn);
            if (reached && layer == Layer::Pieces) reachedPieces.insert(cell);
            if (layer == Layer::Pieces && state.isShielded(cell)) {
                if (reached) state.note("element shielded");
            } else if (layer == round.actorLayer && round.actor.contains(cell)) {
                if (reached) state.note("actor spared");
            } else {
                if (reached) struck.insert(cell);
                if (element->hitByClearAnywhere) listening.insert(cell);
            }
        }
        for (const Hit& hit : gatherHits(state, struck, listening, cleared, layer)) hits.push_back(hit);
    }
    return hits;
}

std::vector<Hit> hitsOn(State& state, const Cells& struck, Layer layer) {
    return gatherHits(state, struck, {}, {}, layer);
}

void takeHit(State& state, const Hit& hit) {
    for (int time = 0; time < hit.times; ++time)
        if (takeOneHit(state, hit.cell, hit.layer)) return;
}

}  // namespace mw::naive
