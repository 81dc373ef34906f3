#include "tests/reference/flow.h"

#include <cstdlib>

#include "tests/reference/refills.h"

namespace mw::naive {
namespace {

bool isGap(const State& state, Cell cell) {
    return state.layout.has(cell) && state.piece(cell).isEmpty() && !state.isAnchored(cell);
}

bool isLoose(const State& state, Cell cell) {
    return state.layout.has(cell) && !state.piece(cell).isEmpty() && !state.isAnchored(cell);
}

void noteFall(State& state, Cell from, Cell to) {
    const Level& level = state.level;
    if (state.feeding.portalEnds.contains(to))
        state.note("through a portal");
    else if (std::abs(from.row - to.row) + std::abs(from.column - to.column) > 1)
        state.note("over a hole");
    else if (level.mode == Mode::Link)
        state.note("shift " + std::string(nameOf(level.rules.shift)));
    else
        state.note("fall " + std::string(nameOf(level.rules.gravity)));
}

/// Every piece falls as far as it can.
void fall(State& state) {
    for (const CellStream& stream : state.feeding.streams) {
        const std::vector<Cell>& cells = stream.cells;
        for (std::size_t start = 1; start < cells.size(); ++start) {
            std::size_t end = start;
            while (end > 0 && isGap(state, cells[end - 1])) --end;
            if (end == start || !isLoose(state, cells[start])) continue;
            noteFall(state, cells[end + 1], cells[end]);
            std::swap(state.piece(cells[start]), state.piece(cells[end]));
        }
    }
}

std::vector<Cell> piecesIn(const State& state, std::size_t lane) {
    std::vector<Cell> cells = state.layout.lanes()[lane];
    std::erase_if(cells, [&](Cell cell) { return state.piece(cell).isEmpty(); });
    return cells;
}

/// Moves a whole lane into the one before, unless one of its pieces cannot make the step.
bool stepBack(State& state, std::size_t lane) {
    const std::vector<Cell> cells = piecesIn(state, lane);
    for (const Cell cell : cells) {
        const Cell to = neighbor(cell, state.layout.toLaneBefore());
        if (!isLoose(state, cell) || !isGap(state, to) || state.layout.hasWall(cell, to)) return false;
    }
    for (const Cell cell : cells)
        std::swap(state.piece(cell), state.piece(neighbor(cell, state.layout.toLaneBefore())));
    return true;
}

/// The first empty lane that can close does, and the lanes after it follow up to the first that is stuck.
bool closeOneLane(State& state) {
    const std::size_t lanes = state.layout.lanes().size();
    for (std::size_t lane = 1; lane < lanes; ++lane) {
        if (!piecesIn(state, lane - 1).empty() || piecesIn(state, lane).empty() || !stepBack(state, lane)) continue;
        state.note("lane closed");
        for (std::size_t next = lane + 1; next < lanes && stepBack(state, next);) ++next;
        return true;
    }
    return false;
}

bool closeLanes(State& state) {
    bool moved = false;
    while (closeOneLane(state)) moved = true;
    return moved;
}

bool canSlide(State& state, Cell donor, Cell gap) {
    const auto isOpenBy = [&](Cell corner) {
        return !state.layout.hasWall(gap, corner) && !state.layout.hasWall(corner, donor);
    };
    if (!isOpenBy({gap.row, donor.column}) && !isOpenBy({donor.row, gap.column})) {
        state.note("slide stopped by walls");
        return false;
    }
    if (state.feeding.depth.at(donor) < state.feeding.depth.at(gap)) return true;
    state.note("slide upstream");
    return fedCells(state).contains(donor);
}

/// Every empty cell takes the piece one up in the lane before, all at once; then those that are left from the next.
bool slide(State& state) {
    Cells busy;
    for (const Direction side : {state.layout.toLaneBefore(), state.layout.toNextLane()})
        for (const Cell gap : state.layout.cells()) {
            const Cell donor = neighbor(neighbor(gap, state.layout.up()), side);
            if (!isGap(state, gap) || !isLoose(state, donor) || busy.contains(gap) || busy.contains(donor)) continue;
            if (!canSlide(state, donor, gap)) continue;
            state.note("slide");
            std::swap(state.piece(donor), state.piece(gap));
            busy.insert({donor, gap});
        }
    return !busy.empty();
}

void comeToRest(State& state) {
    const Level& level = state.level;
    bool mayClose = level.mode == Mode::Blast && level.rules.closeColumns;
    for (int pass = 0;; ++pass) {
        fall(state);
        // A portal could take a lane's pieces back as often as it closes.
        if (mayClose && pass < limits::kSide && closeLanes(state)) continue;
        if (refill(state)) mayClose = false;
        if (level.mode == Mode::Link || !level.rules.slide || !slide(state)) return;
    }
}

bool removeItems(State& state) {
    const Cells leaving = state.layout.where([&](Cell cell) {
        const Element* element = state.element(cell);
        return element != nullptr && element->exits && state.feeding.exits.contains(cell) && !state.isPinned(cell);
    });
    // A spawner of items on an exit would go on for ever.
    if (leaving.empty() || ++state.turn.exitPasses > limits::kRounds) return false;
    for (const Cell cell : leaving) {
        state.note(state.level.board.exits.empty() ? "item left at the bottom" : "item left at an exit");
        ++state.dropped[state.piece(cell).element];
        ++state.collected[state.piece(cell).element];
        state.piece(cell) = {};
    }
    return true;
}

}  // namespace

void settle(State& state) {
    do comeToRest(state);
    while (removeItems(state));
}

}  // namespace mw::naive
