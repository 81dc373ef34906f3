#include "tests/reference/links.h"

namespace mw::naive {
namespace {

bool isOpenForPaths(const State& state, Cell cell) {
    const Board& board = state.board;
    if (board.contains(cell)) return board.pieces[cell].isEmpty() || board.pieces[cell].isHole();
    return state.level.rules.outsidePaths && cell.row >= -1 && cell.row <= board.height() && cell.column >= -1 &&
           cell.column <= board.width();
}

void walk(const State& state, Link sofar, Direction direction, std::map<Cell, Link>& best) {
    for (;;) {
        const Cell next = neighbor(sofar.to, direction);
        if (state.layout.hasWall(sofar.to, next)) return;
        sofar.to = next;
        ++sofar.length;
        if (!isOpenForPaths(state, next)) break;
        for (const Direction turn : kDirections)
            if (sofar.bends < 2 && isVertical(turn) != isVertical(direction))
                walk(state, {sofar.from, next, sofar.bends + 1, sofar.length}, turn, best);
    }
    if (sofar.from < sofar.to && state.matchColor(sofar.to) == state.matchColor(sofar.from)) {
        Link& known = best.try_emplace(sofar.to, sofar).first->second;
        known = std::min(known, sofar);
    }
}

}  // namespace

std::vector<Link> linksOn(const State& state) {
    std::vector<Link> links;
    for (const Cell from : state.board.pieces.cells()) {
        if (state.matchColor(from) == 0) continue;
        std::map<Cell, Link> best;
        for (const Direction direction : kDirections) walk(state, {from, from}, direction, best);
        for (const auto& entry : best) links.push_back(entry.second);
    }
    return links;
}

}  // namespace mw::naive
