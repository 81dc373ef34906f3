#include "core/modes/mode_base.h"

#include <algorithm>
#include <tuple>

namespace mw {
namespace {

/// A large board has a thousand moves, and numbers sort far faster than they do.
void sortMoves(std::vector<Move>& moves) {
    const auto rankOf = [](Cell cell) { return static_cast<std::uint64_t>(cell.row) * limits::kSide + cell.column; };
    std::vector<std::uint64_t> keys(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index)
        keys[index] = rankOf(moves[index].from) << 48 | rankOf(moves[index].to) << 32 | index;
    std::sort(keys.begin(), keys.end());
    std::vector<Move> sorted;
    sorted.reserve(moves.size());
    for (const std::uint64_t key : keys) sorted.push_back(moves[static_cast<std::uint32_t>(key)]);
    moves = std::move(sorted);
}

}  // namespace

void sortRowByRow(Highlights& highlights) {
    for (std::vector<Group>* groups : {&highlights.matches, &highlights.groups, &highlights.specials})
        std::sort(groups->begin(), groups->end(),
                  [](const Group& a, const Group& b) { return a.cells[0] < b.cells[0]; });
    sortMoves(highlights.moves);
    std::sort(highlights.links.begin(), highlights.links.end(), [](const LinkPath& a, const LinkPath& b) {
        return std::tie(a.front(), a.back()) < std::tie(b.front(), b.back());
    });
}

}  // namespace mw
