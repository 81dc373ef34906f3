#include "tests/reference/game.h"

// What the player may do, once the level's script has had its say.
namespace mw::naive {
namespace {

/// The cells on which a tap does the same as on this one. Each special counts for itself.
Cells tapsLike(const std::vector<Match>& groups, Cell cell) {
    for (const Match& group : groups)
        if (group.cells.contains(cell)) return group.cells;
    return {cell};
}

}  // namespace

std::vector<Move> Game::unscriptedMoves() const {
    std::vector<Move> moves = boosterUses();
    if (status_ != Status::Playing) return moves;
    for (const Move& use : fight_.skillUses(true)) moves.push_back(use);
    for (const Move& move : boardMoves_) {
        moves.push_back(move);
        if (move.kind == Move::Kind::Pair) moves.push_back(Move::pair(move.to, move.from));
    }
    return moves;
}

/// One that the board does not allow forces nothing.
std::optional<Move> Game::forcedMove() const {
    const std::vector<Move>& script = state_.level.script.moves;
    if (turnsPlayed_ >= script.size()) return std::nullopt;
    const std::vector<Move> moves = unscriptedMoves();
    if (std::find(moves.begin(), moves.end(), script[turnsPlayed_]) == moves.end()) return std::nullopt;
    return script[turnsPlayed_];
}

std::vector<Move> Game::allowedMoves() const {
    const std::optional<Move> forced = forcedMove();
    if (!forced) return unscriptedMoves();

    if (forced->kind == Move::Kind::Pair) return {*forced, Move::pair(forced->to, forced->from)};
    if (forced->kind != Move::Kind::Tap || state_.level.mode != Mode::Blast) return {*forced};
    std::vector<Move> taps;
    for (const Cell cell : tapsLike(groupsOn(state_, 1), forced->from)) taps.push_back(Move::tap(cell));
    return taps;
}

std::vector<Move> Game::listedMoves() const {
    if (status_ != Status::Playing) return {};
    if (const std::optional<Move> forced = forcedMove()) return {*forced};
    std::vector<Move> moves = fight_.skillUses(false);
    const std::vector<Match> groups = state_.level.mode == Mode::Blast ? groupsOn(state_, 2) : std::vector<Match>{};
    for (const Move& move : boardMoves_)
        if (state_.layout.first(tapsLike(groups, move.from)) == move.from) moves.push_back(move);
    return moves;
}

}  // namespace mw::naive
