#include "tests/reference/game.h"

#include "tests/reference/deal.h"
#include "tests/reference/flow.h"
#include "tests/reference/goals.h"
#include "tests/reference/growth.h"
#include "tests/reference/moves.h"
#include "tests/reference/scores.h"
#include "tests/reference/shuffle.h"
#include "tests/reference/specials.h"

namespace mw::naive {

Game::Game(const Level& level, std::uint64_t seed, LinkBoards linkBoards)
    : state_(level, level.board, seed), fight_(state_, seed), linkBoards_(std::move(linkBoards)) {
    if (level.mode == Mode::Link) {
        const Board dealt = linkBoards_(0).value();
        for (const Cell cell : state_.layout.cells())
            if (state_.piece(cell).isRandom()) state_.piece(cell) = Token::tile(dealt.pieces[cell].color);
    } else {
        dealTiles(state_, seed);
    }
    for (const Goal& goal : level.goals) goalTotals_.push_back(remainingOf(state_, goal));
}

Snapshot Game::snapshot() const {
    Snapshot seen{{.status = status_,
                   .loss = loss_,
                   .score = state_.score,
                   .movesPlayed = movesPlayed_,
                   .shuffles = shuffles_,
                   .battle = fight_.describe()},
                  state_.board};
    for (std::size_t goal = 0; goal < goalTotals_.size(); ++goal)
        seen.goals.push_back({remainingOf(state_, state_.level.goals[goal]), goalTotals_[goal]});
    return seen;
}

void Game::open() {
    const auto emptyCells = [&] {
        return state_.layout.where([&](Cell cell) { return state_.piece(cell).isEmpty(); });
    };
    if (swapsTiles(state_.level.mode)) {
        // A painted match clears where it was painted.
        if (matchesOn(state_).empty())
            settle(state_);
        else
            state_.note("painted match");
        playRounds();
        fight_.replaceDeadWave();
    } else if (state_.level.mode == Mode::Blast) {
        const Cells gaps = emptyCells();
        settle(state_);
        if (emptyCells() != gaps) playRounds();
    }
    endTurn(false);
}

void Game::play(const Move& move) {
    if (turnsPlayed_ < state_.level.script.moves.size())
        state_.note(forcedMove() ? "forced move" : "forced move skipped");
    state_.turn = {};
    ++turnsPlayed_;
    if (move.kind == Move::Kind::Skill) {
        fight_.useSkill(move);
        return endTurn(false);
    }
    ++movesPlayed_;
    switch (state_.level.mode) {
    case Mode::Swap:
    case Mode::Battle: swap(move.from, move.to); break;
    case Mode::Blast: tap(move.from); break;
    case Mode::Link: link(move.from, move.to); break;
    }
    fight_.playEnemiesTurn();
    endTurn(true);
}

void Game::swap(Cell from, Cell to) {
    if (state_.piece(from).isElement() || state_.piece(to).isElement()) state_.note("element swapped");
    std::swap(state_.piece(from), state_.piece(to));
    Round round;
    // A flyer or a rainbow counts the tiles that the swap has matched as reached.
    round.matched = state_.layout.where([&](Cell cell) { return isMatched(state_, cell); });
    fireSwapped(state_, round, from, to);
    playRounds(round, {to, from});
}

void Game::tap(Cell cell) {
    Round round;
    state_.turn.round = 1;
    if (!state_.piece(cell).isTile()) fireTapped(state_, round, cell);
    for (const Match& group : groupsOn(state_, 1))
        if (group.cells.contains(cell)) addGroup(state_, round, group, {cell});
    finishRound(round);
    playRounds();
}

void Game::link(Cell from, Cell to) {
    Round round;
    state_.turn.round = 1;
    addGroup(state_, round, {.cells = {from, to}}, {});
    if (state_.isShielded(from) || state_.isShielded(to)) {
        state_.note("pair shielded");
        round.spared = {from, to};
    }
    finishRound(round);
}

/// Without a move: the matches, or in blast the groups of a chain reaction.
std::vector<Match> Game::groupsThatClear() const {
    const int smallest = state_.level.rules.chainGroup;
    if (swapsTiles(state_.level.mode)) return matchesOn(state_);
    return smallest > 0 ? groupsOn(state_, smallest) : std::vector<Match>{};
}

/// The first round may begin with what a move has set off, and on which cells it was made.
void Game::playRounds(Round round, std::vector<Cell> moved) {
    for (;; round = {}, moved.clear()) {
        const std::vector<Match> groups = groupsThatClear();
        if (groups.empty() && round.blasted.empty()) return;
        if (state_.turn.round == limits::kRounds) return state_.note("rounds cut off");
        if (++state_.turn.round > 1) state_.note("later round");
        for (const Match& group : groups) addGroup(state_, round, group, moved);
        finishRound(round);
    }
}

void Game::finishRound(Round& round) {
    const ClearedTiles tiles = clear(state_, round);
    if (state_.level.mode == Mode::Battle) fight_.launch(tiles);
    settle(state_);
}

void Game::endTurn(bool wasMove) {
    if (isWon()) return finish(Loss::None);
    if (fight_.isLost()) return finish(Loss::HeroesDead);
    if (wasMove) spread(state_);
    if (const int limit = moveBudget(state_.level); limit > 0 && movesPlayed_ >= limit) return finish(Loss::OutOfMoves);
    boardMoves_ = movesOn(state_);
    if (!boardMoves_.empty()) return;
    if (!shuffle()) return finish(Loss::NoMove);
    ++shuffles_;
    boardMoves_ = movesOn(state_);
}

bool Game::isWon() const {
    const auto isTile = [&](Cell cell) { return state_.piece(cell).isTile(); };
    return goalsAreMet(state_) || fight_.isWon() ||
           (state_.level.mode == Mode::Link && state_.layout.where(isTile).empty());
}

bool Game::shuffle() {
    const Level& level = state_.level;
    if (!level.rules.shuffle) return false;
    if (level.mode != Mode::Link) return shuffleTiles(state_);
    if (shuffles_ == level.rules.shuffles) {
        state_.note("shuffles used up");
        return false;
    }
    const std::optional<Board> shuffled = linkBoards_(shuffles_ + 1);
    return shuffled && adoptShuffle(state_, *shuffled);
}

void Game::finish(Loss loss) {
    status_ = loss == Loss::None ? Status::Won : Status::Lost;
    loss_ = loss;
    if (status_ == Status::Lost)
        state_.note("lost by " + std::string(nameOf(loss)));
    else if (!goalsAreMet(state_))
        state_.note("won whatever the goals");
    else if (movesPlayed_ > 0)
        for (const Goal& goal : state_.level.goals) state_.note("won by " + std::string(nameOf(goal.type)));

    const std::int64_t ending = emptyBoardScore(state_) - (status_ == Status::Lost ? leftoverCost(state_) : 0);
    if (ending != 0) state_.note(ending > 0 ? "empty board's bonus" : "leftovers' cost");
    state_.score += ending;
}

}  // namespace mw::naive
