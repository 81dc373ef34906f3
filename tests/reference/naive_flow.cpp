#include <algorithm>

#include "tests/reference/naive_game.h"

namespace mw::naive {

std::uint64_t nextOutput(std::uint64_t& state) {
    std::uint64_t value = state += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

std::vector<Cell> Game::inLaneOrder() const {
    std::vector<Cell> cells;
    for (int column = 0; column < board_.width(); ++column)
        for (int row = board_.height() - 1; row >= 0; --row) cells.push_back({row, column});
    return cells;
}

bool Game::isAnchored(Cell cell) const {
    const Element* element = elementOn(level_, board_, cell, Layer::Pieces);
    return (element != nullptr && !element->falls) || isPinned(level_, board_, cell);
}

bool Game::isGap(Cell cell) const {
    return board_.contains(cell) && board_.pieces[cell].isEmpty() && !isAnchored(cell);
}

bool Game::isLoose(Cell cell) const {
    return board_.contains(cell) && !board_.pieces[cell].isEmpty() && !board_.pieces[cell].isHole() &&
           !isAnchored(cell);
}

bool Game::fall() {
    bool moved = false;
    for (const Cell gap : inLaneOrder()) {
        if (!isGap(gap)) continue;
        Cell at = gap;
        while (!hasWall(board_, at, neighbor(at, Direction::Up))) {
            at = neighbor(at, Direction::Up);
            if (!board_.contains(at) || !(isGap(at) || board_.pieces[at].isHole())) break;
        }
        if (!isLoose(at)) continue;
        std::swap(board_.pieces[gap], board_.pieces[at]);
        moved = true;
    }
    return moved;
}

bool Game::closeColumn() {
    const auto isEmpty = [&](int column) {
        for (int row = 0; row < board_.height(); ++row)
            if (!board_.pieces[{row, column}].isEmpty()) return false;
        return true;
    };
    for (int column = 0; column + 1 < board_.width(); ++column) {
        if (!isEmpty(column) || isEmpty(column + 1)) continue;
        for (int row = 0; row < board_.height(); ++row)
            std::swap(board_.pieces[{row, column}], board_.pieces[{row, column + 1}]);
        return true;
    }
    return false;
}

void Game::refill() {
    const auto isFed = [&](Cell cell) {
        for (; cell.row >= 0; --cell.row)
            if (isAnchored(cell) || hasWall(board_, cell, neighbor(cell, Direction::Up))) return false;
        return true;
    };
    for (const Cell cell : inLaneOrder())
        if (level_.rules.refill && isGap(cell) && isFed(cell))
            board_.pieces[cell] =
                Token::tile(1 + static_cast<int>((nextOutput(refillState_) >> 32) * level_.colors >> 32));
}

bool Game::slide() {
    std::vector<std::pair<Cell, Cell>> slides;
    Cells busy;
    for (const int side : {-1, 1})
        for (const Cell gap : inLaneOrder()) {
            const Cell donor{gap.row - 1, gap.column + side};
            if (!isGap(gap) || !isLoose(donor) || busy.contains(gap) || busy.contains(donor)) continue;
            const auto isOpenBy = [&](Cell corner) {
                return !hasWall(board_, gap, corner) && !hasWall(board_, corner, donor);
            };
            if (!isOpenBy({gap.row, donor.column}) && !isOpenBy({donor.row, gap.column})) continue;
            slides.emplace_back(donor, gap);
            busy.insert({donor, gap});
        }
    for (const auto& [donor, gap] : slides) std::swap(board_.pieces[donor], board_.pieces[gap]);
    return !slides.empty();
}

void Game::settle() {
    do {
        while (fall() || (level_.rules.closeColumns && closeColumn())) {
        }
        refill();
    } while (level_.rules.slide && slide());
}

}  // namespace mw::naive
