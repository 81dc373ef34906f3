#include "core/advice/draft/figures.h"

#include <algorithm>
#include <functional>

namespace mw {
namespace {

/// Whether a figure holds the cell that is `out` columns from its axis, and in this row.
using Holds = std::function<bool(int out, int row)>;

bool isMirroredSideways(Symmetry symmetry) {
    return symmetry == Symmetry::LeftRight || symmetry == Symmetry::Both;
}

/// Without a mirror down the middle, a figure's axis is the left edge.
int reachOf(const Sheet& sheet) {
    return isMirroredSideways(sheet.symmetry) ? (sheet.width - 1) / 2 : sheet.width - 1;
}

Region cellsWhere(const Sheet& sheet, const Holds& test) {
    const bool isFolded = sheet.symmetry != Symmetry::LeftRight && sheet.symmetry != Symmetry::None;
    Region cells;
    for (const Cell cell : Bounds{{}, sheet.width, sheet.height}.cells()) {
        const int out =
            isMirroredSideways(sheet.symmetry) ? std::abs(2 * cell.column - sheet.width + 1) / 2 : cell.column;
        if ((!isFolded || cell.row >= sheet.height / 2) && test(out, cell.row)) cells.push_back(cell);
    }
    return sheet.withImages(cells);
}

Holds drawCut(const Sheet& sheet, Chance& chance) {
    const int edge = reachOf(sheet);
    const int last = sheet.height - 1;
    const int size = chance.between(1, std::clamp(std::min(sheet.width, sheet.height) / 3, 1, 3));
    const int small = std::min(size, 2);
    const int middle = sheet.height / 2;
    switch (chance.between(0, 10)) {
    case 0: return [=](int out, int row) { return edge - out + row < size; };
    case 1:
    case 2: return [=](int out, int row) { return edge - out + last - row < size; };
    case 3:
    case 4: return [=](int out, int row) { return edge - out + std::min(row, last - row) < small; };
    case 5: return [=](int out, int row) { return edge - out + std::abs(2 * row - last) / 2 < small; };
    case 6: return [=](int out, int row) { return out + row < small; };
    case 7: return [=](int out, int row) { return out + last - row < size; };
    case 8: return [=](int out, int row) { return out == edge && row < middle - 1; };
    case 9: return [=](int out, int row) { return out == 0 && std::abs(2 * row - last) < 2 * small; };
    default: return [=](int out, int row) { return out == (edge + 1) / 2 && row == middle + size - 2; };
    }
}

}  // namespace

Region Sheet::withImages(const Region& cells) const {
    return mirrored(cells, symmetry, Board(width, height));
}

Region drawOutline(const Sheet& sheet, Chance& chance) {
    if (std::min(sheet.width, sheet.height) < 6 || chance.happens(6)) return {};
    const Region first = cellsWhere(sheet, drawCut(sheet, chance));
    if (chance.happens(45)) return first;
    const Region second = cellsWhere(sheet, drawCut(sheet, chance));
    // Two cuts that nearly meet leave ragged slivers.
    for (const Cell a : first)
        for (const Cell b : second)
            if (std::abs(a.row - b.row) + std::abs(a.column - b.column) < 4) return first;
    return united(first, second);
}

Region drawFigure(const Sheet& sheet, Chance& chance) {
    const int edge = reachOf(sheet);
    const int last = sheet.height - 1;
    const int top = chance.between(0, last);
    const int bottom = chance.happens(60) ? last : chance.between(top, last);
    const int center = chance.between(sheet.height / 2 - 1, sheet.height * 2 / 3);
    const int radius = chance.between(1, std::min(edge, sheet.height / 2));
    const int lane = chance.between(0, edge);
    const int thick = chance.between(1, 2);
    const auto isDeep = [=](int row) { return row >= top && row <= bottom; };
    const auto off = [=](int row) { return std::abs(row - center); };
    const std::vector<Holds> figures{
        [=](int, int row) { return row >= top && row < top + thick; },
        [=](int out, int row) { return row >= top && row < top + thick && out >= std::min(lane, 2); },
        [=](int out, int row) { return isDeep(row) && out <= std::max(1, lane); },
        [=](int out, int row) { return isDeep(row) && out >= lane && out < lane + thick; },
        [=](int out, int row) { return isDeep(row) && (out + lane) % 2 == 0; },
        [=](int out, int row) { return std::max(out, off(row)) == radius; },
        [=](int out, int row) { return std::max(out, off(row)) <= radius; },
        [=](int out, int row) { return out + off(row) <= radius; },
        [=](int out, int row) { return out + off(row) <= radius + 1 && out + off(row) > radius + 1 - thick; },
        [=](int out, int row) { return edge - out + last - row <= radius; },
        [=](int out, int row) { return edge - out < std::min(radius + 1, edge) && isDeep(row); },
        [=](int out, int row) { return out <= row - top; },
        [=](int out, int row) { return row - top >= out && row - top < out + thick; },
        [=](int out, int row) { return bottom - row >= out && bottom - row < out + thick; },
        [=](int out, int row) { return (out < thick || off(row) < thick) && std::max(out, off(row)) <= radius + 1; },
        [=](int out, int row) { return row >= top && (edge - out < thick || last - row < thick); },
        [=](int, int row) { return isDeep(row) && (row - top) % 2 == 0; },
        [=](int out, int row) { return isDeep(row) && bottom > top + 1 && (out + row) % 2 == 0; },
    };
    return cellsWhere(sheet, chance.oneOf(figures));
}

}  // namespace mw
