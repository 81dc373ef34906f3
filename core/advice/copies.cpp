#include "core/advice/copies.h"

#include <algorithm>

#include "core/model/footprint.h"

namespace mw {
namespace {

bool looksAlike(const Token& one, const Token& other) {
    const auto isTile = [](const Token& token) { return token.isTile() || token.isRandom(); };
    return one.element == other.element && one.hits == other.hits &&
           (one.kind == other.kind || (isTile(one) && isTile(other)));
}

bool isKeptBy(const Board& board, Orientation flip) {
    constexpr int kPaintedForEachStray = 6;
    int painted = 0;
    int strays = 0;
    for (const Layer layer : kLayers)
        for (const Cell cell : board.pieces.cells()) {
            const Token& token = board.layer(layer)[cell];
            painted += token.isHole() || !token.element.empty() || (layer == Layer::Pieces && token.isEmpty()) ? 1 : 0;
            strays += looksAlike(token, board.layer(layer)[flip(cell, board.width(), board.height())]) ? 0 : 1;
        }
    return strays * kPaintedForEachStray <= painted;
}

}  // namespace

Symmetry symmetryOf(const Board& board) {
    const bool leftRight = isKeptBy(board, {.leftRight = true});
    const bool topBottom = isKeptBy(board, {.topBottom = true});
    if (leftRight || topBottom)
        return !topBottom ? Symmetry::LeftRight : leftRight ? Symmetry::Both : Symmetry::TopBottom;
    return isKeptBy(board, {true, true}) ? Symmetry::Rotational : Symmetry::None;
}

std::vector<Copies> copiesIn(const Level& level) {
    std::vector<Copies> all;
    for (const Layer layer : kLayers)
        for (const Cell cell : level.board.pieces.cells()) {
            const Token& token = level.board.layer(layer)[cell];
            const Element* element = token.element.empty() ? nullptr : findElement(level, token.element);
            if (element == nullptr || !token.isCorner()) continue;
            const auto known =
                std::find_if(all.begin(), all.end(), [&](const Copies& it) { return it.element == element; });
            (known != all.end() ? *known : all.emplace_back(Copies{element})).corners.push_back(cell);
        }
    return all;
}

std::vector<Region> orbitsOf(const Region& cells, const Board& board, Layer layer, Zone zone) {
    const auto keyOf = [&](Cell cell) {
        const int across = std::abs(2 * cell.column - (board.width() - 1));
        const int along = std::abs(2 * cell.row - (board.height() - 1));
        switch (zone) {
        case Zone::Lowest: return std::pair(-cell.row, -across);
        case Zone::Highest: return std::pair(cell.row, across);
        case Zone::Outermost: return std::pair(-across, -along);
        case Zone::Innermost: break;
        }
        return std::pair(across, along);
    };
    Region sorted = cells;
    std::stable_sort(sorted.begin(), sorted.end(), [&](Cell a, Cell b) { return keyOf(a) < keyOf(b); });

    const Symmetry symmetry = symmetryOf(board);
    std::vector<Region> orbits;
    Region left = cells;
    for (const Cell cell : sorted) {
        if (!holds(left, cell)) continue;
        const Region images = mirrored(footprintOf(board.layer(layer)[cell], cell).cells(), symmetry, board);
        orbits.push_back(common(left, images));
        left = without(left, images);
    }
    return orbits;
}

}  // namespace mw
