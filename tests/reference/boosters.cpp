#include "tests/reference/game.h"
#include "tests/reference/moves.h"
#include "tests/reference/scores.h"
#include "tests/reference/shuffle.h"
#include "tests/reference/specials.h"

namespace mw::naive {
namespace {

/// All the ways to use a booster in a game that goes on.
std::vector<Move> usesOf(const State& state, BoosterType type) {
    if (type == BoosterType::Hint && state.level.mode != Mode::Link) return {};
    if (type == BoosterType::Shuffle || type == BoosterType::Hint) return {Move::boost(type)};
    if (type == BoosterType::Extra || state.level.mode == Mode::Link) return {};
    std::vector<Move> uses;
    for (const Cell cell : state.board.pieces.cells())
        if (type == BoosterType::Switch) {
            for (const Direction side : kDirections)
                if (canSwitch(state, cell, neighbor(cell, side)))
                    uses.push_back(Move::boost(type, cell, neighbor(cell, side)));
        } else if (type != BoosterType::Hammer || state.layout.has(cell)) {
            uses.push_back(Move::boost(type, cell));
        }
    return uses;
}

}  // namespace

std::vector<Move> Game::boosterUses() const {
    std::vector<Move> uses;
    for (const Booster& booster : state_.level.boosters) {
        if (boostersUsed_[static_cast<std::size_t>(booster.type)] == booster.count) continue;
        if (status_ == Status::Playing)
            for (const Move& use : usesOf(state_, booster.type)) uses.push_back(use);
        else if ((loss_ == Loss::OutOfMoves || loss_ == Loss::OutOfTime) && booster.type == BoosterType::Extra)
            for (int moves = 1; moves <= booster.moves; ++moves) uses.push_back(Move::extra(moves));
    }
    return uses;
}

void Game::useBooster(const Move& move) {
    const BoosterType type = *move.booster();
    state_.note("booster " + std::string(nameOf(type)));
    ++boostersUsed_[static_cast<std::size_t>(type)];
    if (type == BoosterType::Extra) {
        state_.score -= emptyBoardScore(state_) - leftoverCost(state_);
        if (loss_ == Loss::OutOfTime) {
            state_.note("extra time");
            state_.timeGained += 1'000 * move.moves * state_.level.rules.secondsPerMove;
        } else {
            state_.movesGained += move.moves;
        }
        status_ = Status::Playing;
        loss_ = Loss::None;
    } else if (type == BoosterType::Shuffle) {
        if (state_.level.mode == Mode::Link)
            adoptShuffle(state_, linkBoards_(shuffles_).value());
        else
            shuffleTiles(state_);
    } else if (type == BoosterType::Switch) {
        std::swap(state_.piece(move.from), state_.piece(move.to));
        resolve();
    } else if (type != BoosterType::Hint) {
        Round round;
        fireBooster(state_, round, move.from,
                    type == BoosterType::Row      ? Special::Row
                    : type == BoosterType::Column ? Special::Column
                                                  : Special::None);
        playFrom(round);
    }
    fight_.replaceDeadWave();
}

}  // namespace mw::naive
