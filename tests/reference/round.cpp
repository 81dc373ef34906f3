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

bool isCleared(const State& state, const Round& round, Cell cell) {
    return state.isClearable(cell) && !state.isShielded(cell) && !round.spared.contains(cell);
}

void layCoats(State& state, const Round& round) {
    for (const auto& [cell, element] : round.coated) {
        if (!state.board.floor[cell].isEmpty()) continue;
        state.note("coat laid");
        Token coat = element->token();
        coat.width = coat.height = 1;
        state.put(cell, coat);
    }
}

}  // namespace

void carryCoat(const State& state, Round& round, const Cells& reach) {
    for (const Cell cell : state.layout.inLaneOrder(reach)) {
        const Element* floor = state.element(cell, Layer::Floor);
        if (floor == nullptr || !floor->coats || !isCleared(state, round, cell)) continue;
        for (const Cell other : reach)
            if (isCleared(state, round, other)) round.coated.try_emplace(other, floor);
        return;
    }
}

void addGroup(State& state, Round& round, const Match& group, const std::vector<Cell>& moved) {
    state.note("shape " + std::string(nameOf(group.shape)));
    state.score += groupScore(state.level.rules, group.cells, state.turn.round);
    round.matched.insert(group.cells.begin(), group.cells.end());
    carryCoat(state, round, group.cells);
    Cells room = group.cells;
    std::erase_if(room, [&](Cell cell) { return state.isShielded(cell); });
    if (group.leaves == Special::None || room.empty()) return;
    state.note("made " + std::string(nameOf(group.leaves)));
    round.born[birthplace(state, group, room, moved)] = group.leaves;
}

void clear(State& state, Round& round) {
    fireStruckSpecials(state, round);
    const Cells cleared =
        state.layout.where([&](Cell cell) { return round.strikes(cell) && isCleared(state, round, cell); });
    const std::vector<Hit> hits = findHits(state, round, cleared);

    ClearedTiles tiles;
    for (const Cell cell : state.layout.inLaneOrder(cleared)) {
        if (state.piece(cell).hasRider()) takeHit(state, {cell, Layer::Rider});
        if (!round.matched.contains(cell)) state.score += blastedTileScore(state.level.rules, state.turn.round);
        if (state.piece(cell).isTile()) {
            tiles[cell] = state.piece(cell).color;
            ++state.collected[std::to_string(tiles[cell])];
            ++state.collected[kAllTiles];
        }
        state.piece(cell) = {};
    }
    for (const auto& [cell, special] : round.born) {
        state.piece(cell) = specialOf(state.level, special, tiles.at(cell));
        if (state.level.rules.colorlessSpecials) state.note("made without a colour");
    }
    for (const auto& [cell, bomb] : round.armed) state.piece(cell) = bomb;
    for (const Hit& hit : hits) takeHit(state, hit);
    layCoats(state, round);
    state.onClear(tiles);
}

}  // namespace mw::naive
