#include "tests/reference/quotas.h"

namespace mw::naive {
namespace {

/// The last that names it, or null.
const Quota* quotaFor(const Level& level, const Token& piece) {
    const Quota* found = nullptr;
    for (const Quota& quota : level.quotas)
        if (quota.piece == piece.element || quota.piece == nameOf(piece.special) ||
            (quota.piece == kAnyLine && isLine(piece.special)))
            found = &quota;
    return found;
}

int countUnder(const Quota* quota, const Level& level, const Board& board) {
    return static_cast<int>(std::count_if(board.pieces.begin(), board.pieces.end(), [&](const Token& piece) {
        return piece.isCorner() && quotaFor(level, piece) == quota;
    }));
}

}  // namespace

Allowance allowanceFor(State& state, const Token& piece) {
    const Level& level = state.level;
    const Quota* quota = quotaFor(level, piece);
    if (quota == nullptr) return Allowance::Free;
    const auto by = [&](const char* bound, Allowance allowance) {
        state.note(std::string("quota's ") + bound);
        return allowance;
    };
    const int present = countUnder(quota, level, state.board);
    const int total = countUnder(quota, level, level.board) + state.entered[quota->piece];
    if (quota->most > 0 && present >= quota->most) return by("most", Allowance::Barred);
    if (quota->total > 0 && total >= quota->total) return by("total", Allowance::Barred);
    if (present < quota->least) return by("least", Allowance::Due);
    if (state.enteredAt.contains(quota->piece) && state.movesPlayed - state.enteredAt[quota->piece] < quota->every)
        return by("every", Allowance::Barred);
    return Allowance::Free;
}

void countEntry(State& state, const Token& piece) {
    const Quota* quota = quotaFor(state.level, piece);
    if (quota == nullptr) return;
    ++state.entered[quota->piece];
    state.enteredAt[quota->piece] = state.movesPlayed;
}

}  // namespace mw::naive
