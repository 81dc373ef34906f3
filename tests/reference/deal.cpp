#include "tests/reference/deal.h"

#include "tests/reference/moves.h"
#include "tests/reference/planting.h"
#include "tests/reference/specials.h"

namespace mw::naive {
namespace {

std::vector<int> distinct(std::vector<int> sorted) {
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

class Dealer {
public:
    Dealer(State& state, std::uint64_t seed)
        : state_(state),
          outputs_(seed, Stream::Deal),
          dealt_(distinct(state.colorLots)),
          colors_(static_cast<int>(dealt_.size())),
          free_(state.layout.where([&](Cell cell) { return state.piece(cell).isRandom(); })) {}

    void deal() {
        for (const Cell cell : free_) paint(cell, drawFor(cell, 0));
        if (!mend(free_, 12) && colors_ > 1) mendFromCheckerboard();
        if (!free_.empty() && movesOn(state_).empty()) plantMove();
    }

private:
    int drawFor(Cell cell, int attempt) const {
        const std::vector<int>& lots = state_.colorLots;
        const int lot =
            Random::scale(outputs_.at((attempt * 32 + cell.row) * 32 + cell.column), static_cast<int>(lots.size()));
        return static_cast<int>(std::find(dealt_.begin(), dealt_.end(), lots[lot]) - dealt_.begin());
    }

    /// Counts from 0, and round the colours that are dealt.
    void paint(Cell cell, int number) {
        state_.piece(cell).kind = Token::Kind::Tile;
        state_.piece(cell).color = dealt_[number % colors_];
    }

    Cells faultsAmong(Cells cells) const {
        std::erase_if(cells, [&](Cell cell) { return !isFaulty(state_, cell); });
        return cells;
    }

    /// Says whether none of the cells is left in a match.
    bool mend(const Cells& cells, int passes) {
        for (int pass = 1; pass <= passes; ++pass)
            for (Cells faults = faultsAmong(cells); !faults.empty(); faults = faultsAmong(faults)) {
                const Cell cell = state_.layout.first(faults);
                faults.erase(cell);
                for (int step = 0; step <= colors_; ++step) {
                    paint(cell, drawFor(cell, pass) + step);
                    if (!isFaulty(state_, cell)) break;
                }
            }
        return faultsAmong(cells).empty();
    }

    void mendFromCheckerboard() {
        const int parity = Random::scale(outputs_.at(0), 2);
        for (const int other : {0, 1}) {
            state_.note(other == 0 ? "deal from a checkerboard" : "deal from the other checkerboard");
            for (const Cell cell : free_) paint(cell, (cell.row + cell.column + parity + other) % 2);
            if (mend(free_, 24)) return;
        }
    }

    /// Leaves the board as it was unless it then has a move and no new match.
    bool tryPlanting(const Cells& planting, int number) {
        const Grid<Token> before = state_.board.pieces;
        const Cells oldFaults = faultsAmong(free_);
        Cells others = free_;
        for (const Cell cell : planting) {
            paint(cell, number);
            others.erase(cell);
        }
        mend(others, 2);
        const Cells faults = faultsAmong(free_);
        if (std::includes(oldFaults.begin(), oldFaults.end(), faults.begin(), faults.end()) && !movesOn(state_).empty())
            return true;
        state_.board.pieces = before;
        return false;
    }

    void plantMove() {
        std::vector<Cell> cells = plantingOrder(state_);
        const int start = Random::scale(outputs_.at(1), static_cast<int>(cells.size()));
        std::rotate(cells.begin(), cells.begin() + start, cells.end());
        int tries = 0;
        for (const Cell cell : cells)
            for (int step = 0; step < colors_ && tries < 200; ++step) {
                const int number = (drawFor(cell, 0) + step) % colors_;
                for (const Cells& planting : plantingsAt(state_, free_, cell, dealt_[number])) {
                    ++tries;
                    if (tryPlanting(planting, number)) return state_.note("deal with a planted move");
                }
            }
        state_.note("deal without a move");
    }

    State& state_;
    const Random outputs_;
    const std::vector<int> dealt_;
    const int colors_;
    const Cells free_;
};

void bringSpecials(State& state, std::uint64_t seed) {
    Random random(seed, Stream::Start);
    for (const Special special : state.level.start) {
        const std::vector<Cell> room = state.layout.inLaneOrder(state.layout.where(
            [&](Cell cell) { return state.isPlainTile(cell) && state.board.cover[cell].isEmpty(); }));
        if (room.empty()) return;
        state.note("starting special");
        Token& tile = state.piece(room[random.below(static_cast<int>(room.size()))]);
        tile = specialOf(state.level, special, tile.color);
    }
}

}  // namespace

void dealTiles(State& state, std::uint64_t seed) {
    Dealer(state, seed).deal();
    bringSpecials(state, seed);
}

}  // namespace mw::naive
