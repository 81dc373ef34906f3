#include "tests/reference/flow.h"

#include <cstdlib>

#include "core/model/footprint.h"
#include "tests/reference/behaviors.h"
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
    else if (level.mode != Mode::Link && state.feeding.gravity.at(from) != state.feeding.gravity.at(to))
        state.note("round a bend");
    else if (level.mode == Mode::Link)
        state.note("shift " + std::string(nameOf(level.rules.shift)));
    else
        state.note("fall " + std::string(nameOf(state.feeding.gravity.at(from))));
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

/// It is whole and unpinned, and each of its cells feeds the next one that way, which is free or its own.
bool canDrop(const State& state, const Cells& cells, Direction way) {
    const Token& token = state.piece(*cells.begin());
    return std::ssize(cells) == std::ptrdiff_t{token.width} * token.height &&
           std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
               const Cell next = neighbor(cell, way);
               const auto follower = state.feeding.follower.find(cell);
               return follower != state.feeding.follower.end() && follower->second == next &&
                      !state.feeding.portalEnds.contains(next) && !state.isPinned(cell) &&
                      (cells.contains(next) || isGap(state, next));
           });
}

/// The first large piece that can fall makes one step.
bool dropLarge(State& state) {
    for (const Cell cell : state.layout.cells()) {
        if (!state.piece(cell).isLarge() || !state.element(cell)->falls || !state.leads(cell, Layer::Pieces)) continue;
        const Direction way = state.feeding.gravity.at(cell);
        if (!canDrop(state, state.footprint(cell, Layer::Pieces), way)) continue;
        state.note("large piece fell");
        const Token token = state.piece(cell);
        state.remove(cell, Layer::Pieces);
        state.layWhole(neighbor(footprintOf(token, cell).corner, way), Layer::Pieces, token);
        return true;
    }
    return false;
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
    for (const bool isBefore : {true, false})
        for (const Cell gap : state.layout.cells()) {
            const Direction down = state.feeding.gravity.at(gap);
            const Direction before = isVertical(down) ? Direction::Left : Direction::Up;
            const Cell donor = neighbor(neighbor(gap, opposite(down)), isBefore ? before : opposite(before));
            if (!isGap(state, gap) || !isLoose(state, donor) || busy.contains(gap) || busy.contains(donor)) continue;
            if (state.feeding.gravity.at(donor) != down || !canSlide(state, donor, gap)) continue;
            state.note("slide");
            std::swap(state.piece(donor), state.piece(gap));
            busy.insert({donor, gap});
        }
    return !busy.empty();
}

/// The piece at the end of a stream steps into a gap of the stream that it joins.
bool joinStreams(State& state) {
    Cells busy;
    for (const Cell from : state.layout.cells()) {
        if (!state.feeding.joins.contains(from)) continue;
        const Cell gap = state.feeding.joins.at(from);
        if (!isGap(state, gap) || !isLoose(state, from) || busy.contains(gap) || busy.contains(from)) continue;
        state.note("streams joined");
        std::swap(state.piece(from), state.piece(gap));
        busy.insert({from, gap});
    }
    return !busy.empty();
}

void comeToRest(State& state) {
    const Level& level = state.level;
    bool mayClose = level.mode == Mode::Blast && level.rules.closeColumns;
    for (int pass = 0;; ++pass) {
        do fall(state);
        while (dropLarge(state));
        // A portal could take a lane's pieces back as often as it closes.
        if (mayClose && pass < limits::kSide && closeLanes(state)) continue;
        if (refill(state)) mayClose = false;
        if (joinStreams(state)) continue;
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
    for (const Cell cell : state.layout.inLaneOrder(leaving)) {
        if (state.piece(cell).isEmpty()) continue;  // A large one has left by another of its cells.
        state.note(state.level.board.exits.empty() ? "item left at the bottom" : "item left at an exit");
        ++state.dropped[state.piece(cell).element];
        state.raise(cell, Layer::Pieces, Trigger::Exit, true);
        state.useUp(cell, Layer::Pieces);
    }
    return true;
}

}  // namespace

void settle(State& state) {
    do {
        runBehaviors(state);
        comeToRest(state);
    } while (removeItems(state));
}

}  // namespace mw::naive
