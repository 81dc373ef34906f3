#include "core/rules/belts.h"

#include <set>

namespace mw {

Belts::Belts(const Level& level, const Geometry& geometry) {
    const Board& board = level.board;
    std::set<Cell> taken;
    for (int number = 0; allows(level.mode, Mechanic::Conveyors) && number < std::ssize(board.conveyors); ++number) {
        std::set<Cell> own;
        std::vector<int> loop;
        for (const Cell cell : board.conveyors[number].cells)
            if (board.contains(cell) && !board.pieces[cell].isHole() && !taken.contains(cell) &&
                own.insert(cell).second)
                loop.push_back(geometry.indexOf(cell));
        if (loop.size() < 2 || loop.size() < board.conveyors[number].cells.size()) {
            unusable.push_back(number);
            continue;
        }
        taken.merge(own);
        loops.push_back(std::move(loop));
    }
}

}  // namespace mw
