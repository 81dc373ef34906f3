#include "tests/reference/moves.h"

#include "tests/reference/links.h"
#include "tests/reference/matches.h"
#include "tests/reference/scores.h"
#include "tests/reference/specials.h"

namespace mw::naive {
namespace {

/// Whether a swap with any tile sets it off.
bool isEager(const State& state, Cell cell) {
    return state.piece(cell).special == Special::Rainbow || (state.holdsSpecial(cell) && state.level.rules.swapFires) ||
           usedUpBySwap(state, cell);
}

bool isLegalSwap(State& state, Cell a, Cell b) {
    if (!canSwitch(state, a, b)) return false;
    if (state.holdsSpecial(a) && state.holdsSpecial(b)) return true;
    for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)})
        if (isEager(state, one) && state.piece(other).isTile()) return true;
    std::swap(state.piece(a), state.piece(b));
    const bool matches = isMatched(state, a) || isMatched(state, b);
    std::swap(state.piece(a), state.piece(b));
    return matches;
}

std::vector<Move> swapsOn(State& state) {
    std::vector<Move> moves;
    for (const Cell from : state.board.pieces.cells()) {
        if (state.level.rules.tapFires && state.holdsSpecial(from) && !state.isShielded(from))
            moves.push_back(Move::tap(from));
        for (const Direction side : {Direction::Right, Direction::Down})
            if (isLegalSwap(state, from, neighbor(from, side))) moves.push_back(Move::pair(from, neighbor(from, side)));
    }
    return moves;
}

std::vector<Move> tapsOn(const State& state) {
    std::vector<Cells> targets = specialClustersOn(state);
    for (const Match& group : groupsOn(state, state.level.rules.minGroup)) targets.push_back(group.cells);
    std::vector<Move> moves;
    for (const Cells& cells : targets)
        for (const Cell cell : cells) moves.push_back(Move::tap(cell));
    return moves;
}

Group highlightOf(const State& state, const Match& match) {
    return {match.color, match.shape, std::vector(match.cells.begin(), match.cells.end()),
            groupScore(state.level.rules, match.cells, 1), match.leaves};
}

}  // namespace

bool canSwitch(const State& state, Cell a, Cell b) {
    return state.isSwappable(a) && state.isSwappable(b) && !state.layout.hasWall(a, b);
}

std::vector<Move> movesOn(State& state) {
    if (swapsTiles(state.level.mode)) return swapsOn(state);
    if (state.level.mode == Mode::Blast) return tapsOn(state);
    std::vector<Move> moves;
    for (const Link& link : linksOn(state)) moves.push_back(Move::pair(link.from, link.to));
    return moves;
}

Highlights highlightsOn(State& state) {
    Highlights found;
    if (swapsTiles(state.level.mode)) {
        for (const Match& match : matchesOn(state)) found.matches.push_back(highlightOf(state, match));
        found.moves = swapsOn(state);
    }
    if (state.level.mode == Mode::Blast) {
        for (Match& group : groupsOn(state, state.level.rules.minGroup)) {
            if (std::all_of(group.cells.begin(), group.cells.end(), [&](Cell cell) { return state.isShielded(cell); }))
                group.leaves = Special::None;
            found.groups.push_back(highlightOf(state, group));
        }
        for (const Cells& cells : specialClustersOn(state))
            found.specials.push_back({.shape = Shape::Specials, .cells = std::vector(cells.begin(), cells.end())});
    }
    return found;
}

}  // namespace mw::naive
