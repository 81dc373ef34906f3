#include "tests/reference/refills.h"

#include "tests/reference/quotas.h"

namespace mw::naive {
namespace {

std::optional<Token> scriptedPiece(State& state, int lane) {
    std::vector<Token> pieces;
    for (const RefillQueue& queue : state.level.script.refills)
        if (queue.lane == lane) pieces.insert(pieces.end(), queue.pieces.begin(), queue.pieces.end());
    if (state.queued[lane] == pieces.size()) return std::nullopt;
    state.note("scripted refill");
    return pieces[state.queued[lane]++];
}

std::optional<Token> spawnedPiece(State& state, const Spawner& spawner) {
    std::vector<const Token*> lots;
    for (const SpawnChoice& choice : spawner.choices) {
        const Allowance allowance = allowanceFor(state, choice.piece);
        if (allowance == Allowance::Due) return choice.piece;
        if (allowance == Allowance::Free) lots.insert(lots.end(), choice.weight, &choice.piece);
    }
    if (lots.empty()) return std::nullopt;
    state.note("spawned");
    return *lots[state.refills.below(static_cast<int>(lots.size()))];
}

/// From the lane's scripted queue while that lasts, then from the spawner's weights, and otherwise a `?`.
Token nextPiece(State& state, const CellStream& stream) {
    std::optional<Token> piece = scriptedPiece(state, state.layout.laneOf(stream.cells.back()));
    if (!piece && stream.spawner != nullptr) piece = spawnedPiece(state, *stream.spawner);
    return piece.value_or(Token::random());
}

}  // namespace

Cells fedCells(const State& state) {
    Cells fed;
    for (const CellStream& stream : state.feeding.streams)
        if (stream.isRefilled)
            for (auto cell = stream.cells.rbegin(); cell != stream.cells.rend() && !state.isAnchored(*cell); ++cell)
                fed.insert(*cell);
    return fed;
}

bool refill(State& state) {
    const Cells fed = fedCells(state);
    bool filled = false;
    for (const CellStream& stream : state.feeding.streams)
        for (const Cell cell : stream.cells)
            if (state.piece(cell).isEmpty() && fed.contains(cell)) {
                state.put(cell, nextPiece(state, stream));
                countEntry(state, state.piece(cell));
                filled = true;
            }
    return filled;
}

}  // namespace mw::naive
