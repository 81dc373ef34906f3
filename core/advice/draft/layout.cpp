#include "core/advice/draft/layout.h"

#include <algorithm>
#include <cmath>

#include "core/edit/large.h"
#include "core/model/footprint.h"

namespace mw {

bool Layout::isFree(Cell cell, Layer layer) const {
    const Board& board = level_.board;
    if (!board.contains(cell) || board.pieces[cell].isHole() || holds(locked_, cell)) return false;
    if (layer != Layer::Floor) return board.pieces[cell] == Token::random() && board.cover[cell].isEmpty();
    // No clear ever happens under what stays for good.
    const Element* piece = board.pieces[cell].isElement() ? findElement(level_, board.pieces[cell].element) : nullptr;
    return board.floor[cell].isEmpty() && (piece == nullptr || piece->canBreak() || piece->falls);
}

Region Layout::freeAmong(Region cells, Layer layer) const {
    std::erase_if(cells, [&](Cell cell) { return !isFree(cell, layer); });
    return cells;
}

/// How far a figure is from the habit in amount and height, and how much of it is lost to holes and other elements.
double Layout::misfitOf(const Region& figure, const Region& cells, const Habit& habit, double wanted) const {
    const double lastRow = std::max(1, sheet_.height - 1);
    const auto count = static_cast<double>(cells.size());
    double middle = 0;
    for (const Cell cell : cells) middle += cell.row / lastRow / count;
    // An obstacle near the top chokes all that lies below it.
    const double highest = habit.element->layer == Layer::Floor ? 0 : std::min(habit.top, 0.35);
    return std::max(count / wanted, wanted / count) + 1.5 * std::abs(middle - habit.middle) +
           6 * std::max(0.0, highest - cells.front().row / lastRow) +
           2 * (1 - count / static_cast<double>(figure.size()));
}

void Layout::addArea(const Habit& habit, double heft) {
    constexpr int kFiguresTried = 14;
    const Layer layer = habit.element->layer;
    const double mostShare = layer == Layer::Floor ? 0.8 : std::max(0.3, habit.share);
    const auto isGround = [](const Token& token) { return !token.isHole(); };
    const auto ground = std::count_if(level_.board.pieces.begin(), level_.board.pieces.end(), isGround);
    const double wanted = std::min(mostShare, habit.share * heft) * static_cast<double>(ground);
    Region best;
    double bestMisfit = 0;
    for (int trial = 0; trial < kFiguresTried; ++trial) {
        const Region figure = drawFigure(sheet_, chance_);
        const Region cells = freeAmong(figure, layer);
        if (cells.empty() || static_cast<double>(cells.size()) > 1.3 * mostShare * static_cast<double>(ground))
            continue;
        if (const double misfit = misfitOf(figure, cells, habit, wanted); best.empty() || misfit < bestMisfit) {
            best = cells;
            bestMisfit = misfit;
        }
    }

    // The tougher copies lie together, low down or toward the middle.
    const bool hasTop = sheet_.symmetry == Symmetry::LeftRight || sheet_.symmetry == Symmetry::None;
    const bool byRow = hasTop && chance_.happens(50);
    const auto depthOf = [&](Cell cell) {
        return byRow ? cell.row
                     : -std::abs(2 * cell.column - sheet_.width + 1) -
                           (hasTop ? 0 : std::abs(2 * cell.row - sheet_.height + 1));
    };
    const bool growsTougher = heft > 1.3 && habit.element->hits > 0 && layer != Layer::Rider && !habit.element->spreads;
    for (const Cell cell : best) {
        const auto shallower =
            std::count_if(best.begin(), best.end(), [&](Cell it) { return depthOf(it) < depthOf(cell); });
        const auto alike =
            std::count_if(best.begin(), best.end(), [&](Cell it) { return depthOf(it) == depthOf(cell); });
        const std::size_t rank = (2 * shallower + alike) * habit.copies.size() / (2 * best.size());
        Token token = habit.copies[std::min(rank, habit.copies.size() - 1)];
        if (growsTougher && token.hits < 3 && 2 * shallower + alike >= std::ssize(best)) ++token.hits;
        level_.board.layer(layer)[cell] = token;
    }
}

bool Layout::isApart(const Region& cells, const Habit& habit) const {
    const Grid<Token>& tokens = level_.board.layer(habit.element->layer);
    for (const Cell cell : cells)
        for (const Cell near : Bounds{{cell.row - 1, cell.column - 1}, 3, 3}.cells())
            if (tokens.contains(near) && tokens[near].element == habit.element->name) return false;
    return true;
}

void Layout::addScattered(const Habit& habit, double heft) {
    constexpr int kPlacesTried = 60;
    const Layer layer = habit.element->layer;
    const auto wanted =
        std::max<std::size_t>(1, std::lround(static_cast<double>(habit.copies.size()) * std::sqrt(heft)));
    const int lastRow = sheet_.height - 1;
    const int first = std::max(0, static_cast<int>(std::lround(habit.top * lastRow)) - 1);
    const int last = std::min(lastRow, static_cast<int>(std::lround((2 * habit.middle - habit.top) * lastRow)) + 1);
    std::size_t placed = 0;
    int row = chance_.between(first, last);
    for (int trial = 0; trial < kPlacesTried && placed < wanted; ++trial) {
        // Things that share a row look placed on purpose.
        if (trial % 4 == 3) row = chance_.between(trial < kPlacesTried / 2 ? first : std::min(first, 2), last);
        const Token& token = habit.copies[placed % habit.copies.size()];
        const Bounds place{{row, chance_.between(0, sheet_.width - token.width)}, token.width, token.height};
        const std::vector<Bounds> places = placesAmong({place}, sheet_.symmetry, level_.board);
        const Region cells = sheet_.withImages(place.cells());
        const bool isWhole = cells.size() == places.size() * place.cells().size();
        if (places.empty() || !isWhole || freeAmong(cells, layer) != cells || !isApart(cells, habit)) continue;
        for (const Bounds& image : places) lay(level_.board.layer(layer), image.corner, token);
        placed += places.size();
    }
}

void Layout::add(const Habit& habit, double heft) {
    habit.isScattered ? addScattered(habit, heft) : addArea(habit, heft);
}

void Layout::keep(const Habit& habit) {
    const Layer layer = habit.element->layer;
    const Grid<Token>& tokens = habit.model->board.layer(layer);
    for (const Cell cell : tokens.cells()) {
        const Token& token = tokens[cell];
        if (token.element != habit.element->name || !token.isCorner()) continue;
        const Region cells = footprintOf(token, cell).cells();
        if (freeAmong(cells, layer) == cells) lay(level_.board.layer(layer), cell, token);
    }
}

}  // namespace mw
