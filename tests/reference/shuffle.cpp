#include "tests/reference/shuffle.h"

#include "tests/reference/moves.h"
#include "tests/reference/planting.h"

namespace mw::naive {
namespace {

using Bag = std::vector<int>;

Cells shuffledCells(const State& state) {
    return state.layout.where([&](Cell cell) { return state.isPlainTile(cell) && !state.isPinned(cell); });
}

Bag colorsOn(const Board& board, const std::vector<Cell>& cells) {
    Bag bag;
    for (const Cell cell : cells) bag.push_back(board.pieces[cell].color);
    return bag;
}

/// The last tile takes its place.
void takeOut(Bag& bag, std::size_t index) {
    bag[index] = bag.back();
    bag.pop_back();
}

Cells firstPlanting(State& state, const Cells& free, int color, std::ptrdiff_t supply) {
    const std::vector<Cell> cells = plantingOrder(state);
    const std::size_t start = state.shuffler.below(static_cast<int>(cells.size()));
    for (std::size_t step = 0; step < cells.size(); ++step)
        for (const Cells& planting : plantingsAt(state, free, cells[(start + step) % cells.size()], color))
            if (!planting.empty() && std::ssize(planting) <= supply) return planting;
    return {};
}

/// Lays tiles of one colour from the bag so that they make a move, and returns their cells.
Cells plantFromBag(State& state, const Cells& free, Bag& bag) {
    const int color = bag[state.shuffler.below(static_cast<int>(bag.size()))];
    Cells planted = firstPlanting(state, free, color, std::count(bag.begin(), bag.end(), color));
    for (const Cell cell : planted) {
        state.piece(cell) = Token::tile(color);
        takeOut(bag, std::find(bag.begin(), bag.end(), color) - bag.begin());
    }
    return planted;
}

/// The first tile, from a drawn place in the bag on, that makes no match there.
bool layFromBag(State& state, Cell cell, Bag& bag) {
    const std::size_t start = state.shuffler.below(static_cast<int>(bag.size()));
    for (std::size_t step = 0; step < bag.size(); ++step) {
        const std::size_t index = (start + step) % bag.size();
        state.piece(cell) = Token::tile(bag[index]);
        if (isFaulty(state, cell)) continue;
        takeOut(bag, index);
        return true;
    }
    return false;
}

bool attemptShuffle(State& state, const Cells& free, bool plants) {
    std::vector<Cell> cells = state.layout.inLaneOrder(free);
    Bag bag = colorsOn(state.board, cells);
    const Cells planted = plants ? plantFromBag(state, free, bag) : Cells{};
    std::erase_if(cells, [&](Cell cell) { return planted.contains(cell); });
    for (const Cell cell : cells) state.piece(cell) = {};
    for (const Cell cell : cells)
        if (!layFromBag(state, cell, bag)) return false;
    return std::none_of(planted.begin(), planted.end(), [&](Cell cell) { return isFaulty(state, cell); }) &&
           !movesOn(state).empty();
}

}  // namespace

bool shuffleTiles(State& state) {
    const Cells free = shuffledCells(state);
    const Grid<Token> before = state.board.pieces;
    for (int attempt = 0; attempt < 100 && !free.empty(); ++attempt) {
        const bool plants = attempt >= 10;
        if (attemptShuffle(state, free, plants)) {
            state.note(plants ? "shuffle with a planted move" : "shuffle");
            return true;
        }
        state.board.pieces = before;
    }
    state.note("shuffle given up");
    return false;
}

bool adoptShuffle(State& state, const Board& shuffled) {
    const std::vector<Cell> cells = state.layout.inLaneOrder(shuffledCells(state));
    const Grid<Token> before = state.board.pieces;
    const Bag old = colorsOn(state.board, cells);
    const Bag laid = colorsOn(shuffled, cells);
    for (const Cell cell : cells) state.piece(cell).color = shuffled.pieces[cell].color;
    if (std::is_permutation(old.begin(), old.end(), laid.begin()) && !movesOn(state).empty()) {
        state.note("shuffle");
        return true;
    }
    state.board.pieces = before;
    return false;
}

}  // namespace mw::naive
