#include "tests/reference/conveyors.h"

namespace mw::naive {

bool stepConveyors(State& state) {
    Board& board = state.board;
    Cells taken;
    bool stepped = false;
    for (const Conveyor& conveyor : state.level.board.conveyors) {
        const std::vector<Cell>& cells = conveyor.cells;
        const auto any = [&](auto test) { return std::any_of(cells.begin(), cells.end(), test); };
        if (cells.size() < 2 || Cells(cells.begin(), cells.end()).size() < cells.size() ||
            any([&](Cell cell) { return !state.layout.has(cell) || taken.contains(cell); })) {
            state.note("conveyor left out");
            continue;
        }
        taken.insert(cells.begin(), cells.end());
        if (any([&](Cell cell) { return board.pieces[cell].isLarge() || board.cover[cell].isLarge(); })) {
            state.note("conveyor jammed");
            continue;
        }
        state.note(any([&](Cell cell) { return board.cover[cell].isElement(); }) ? "cover conveyed" : "conveyed");
        for (Grid<Token>* layer : {&board.pieces, &board.cover})
            for (const Cell cell : cells) std::swap((*layer)[cells.front()], (*layer)[cell]);
        stepped = true;
    }
    return stepped;
}

}  // namespace mw::naive
