#include "tests/reference/round.h"

#include "tests/reference/hits.h"
#include "tests/reference/scores.h"
#include "tests/reference/specials.h"

namespace mw::naive {
namespace {

Cell birthplace(const State& state, const Match& group, const Cells& room, const std::vector<Cell>& moved) {
    for (const Cell cell : moved)
        if (room.contains(cell)) return cell;
    const std::vector<Cell> cells = state.layout.inLaneOrder(room);
    for (const Cell cell : cells)
        if (group.crossings.contains(cell)) return cell;
    return state.level.mode == Mode::Blast ? cells.front() : cells[(cells.size() - 1) / 2];
}

}  // namespace

void addGroup(State& state, Round& round, const Match& group, const std::vector<Cell>& moved) {
    state.note("shape " + std::string(nameOf(group.shape)));
    state.score += groupScore(state.level.rules, group.cells, state.turn.round);
    round.matched.insert(group.cells.begin(), group.cells.end());
    Cells room = group.cells;
    std::erase_if(room, [&](Cell cell) { return state.isShielded(cell); });
    if (group.leaves == Special::None || room.empty()) return;
    state.note("made " + std::string(nameOf(group.leaves)));
    round.born[birthplace(state, group, room, moved)] = group.leaves;
}

ClearedTiles clear(State& state, Round& round) {
    fireStruckSpecials(state, round);
    const Cells cleared = state.layout.where([&](Cell cell) {
        return state.isClearable(cell) && round.strikes(cell) && !state.isShielded(cell) &&
               !round.spared.contains(cell);
    });
    const std::vector<Hit> hits = findHits(state, round, cleared);

    ClearedTiles tiles;
    for (const Cell cell : cleared) {
        if (!round.matched.contains(cell)) state.score += blastedTileScore(state.level.rules, state.turn.round);
        if (state.piece(cell).isTile()) {
            tiles[cell] = state.piece(cell).color;
            ++state.collected[std::to_string(tiles[cell])];
            ++state.collected[kAllTiles];
        }
        state.piece(cell) = {};
    }
    for (const auto& [cell, special] : round.born) {
        const bool isColorless = special == Special::Rainbow || state.level.mode == Mode::Blast;
        state.piece(cell) = isColorless ? Token::colorless(special) : Token::tile(tiles.at(cell), special);
    }
    for (const Hit& hit : hits) takeHit(state, hit);
    return tiles;
}

}  // namespace mw::naive
