#include "tests/reference/game.h"

#include "tests/reference/behaviors.h"
#include "tests/reference/clock.h"
#include "tests/reference/conveyors.h"
#include "tests/reference/deal.h"
#include "tests/reference/flow.h"
#include "tests/reference/goals.h"
#include "tests/reference/growth.h"
#include "tests/reference/moves.h"
#include "tests/reference/scores.h"
#include "tests/reference/shuffle.h"
#include "tests/reference/specials.h"
#include "tests/reference/timers.h"

namespace mw::naive {

Game::Game(const Level& level, std::uint64_t seed, const Board& dealt, LinkBoards linkBoards)
    : state_(level, level.board, seed), fight_(state_, seed), linkBoards_(std::move(linkBoards)) {
    if (level.mode == Mode::Link) {
        for (const Cell cell : state_.layout.cells())
            if (state_.piece(cell).isRandom())
                state_.piece(cell) = Token::tile(dealt.pieces[cell].color).carrying(state_.piece(cell).rider());
    } else {
        dealTiles(state_, seed);
    }
    if (level.mode == Mode::Battle) state_.onClear = [this](const ClearedTiles& tiles) { fight_.launch(tiles); };
    for (const Goal& goal : level.goals) goalTotals_.push_back(remainingOf(state_, goal));
}

Snapshot Game::snapshot() const {
    Snapshot seen{{.status = status_,
                   .loss = loss_,
                   .score = state_.score,
                   .movesPlayed = state_.movesPlayed,
                   .shuffles = shuffles_,
                   .battle = fight_.describe(),
                   .movesGained = state_.movesGained,
                   .boostersUsed = boostersUsed_,
                   .clock = clockOf(state_)},
                  state_.board};
    for (std::size_t goal = 0; goal < goalTotals_.size(); ++goal)
        seen.goals.push_back({remainingOf(state_, state_.level.goals[goal]), goalTotals_[goal]});
    for (Token& piece : seen.board.pieces)
        if (!piece.isElement()) piece.hits = 0;
    return seen;
}

void Game::open() {
    const auto emptyCells = [&] {
        return state_.layout.where([&](Cell cell) { return state_.piece(cell).isEmpty(); });
    };
    if (swapsTiles(state_.level.mode)) {
        fight_.open();
        if (!matchesOn(state_).empty()) state_.note("painted match");
        resolve();
        fight_.replaceDeadWave();
    } else if (state_.level.mode == Mode::Blast) {
        const Cells gaps = emptyCells();
        settle(state_);
        if (emptyCells() != gaps || !armedBombs(state_).empty()) playRounds();
    }
    endTurn(false);
}

void Game::play(const Move& move) {
    if (move.kind == Move::Kind::Timeout) {
        state_.time = clockOf(state_).deadline;
        return finish(Loss::OutOfTime);
    }
    if (move.time && status_ == Status::Lost) state_.timeGained += *move.time - state_.time;
    state_.time = move.time.value_or(state_.time);
    if (turnsPlayed_ < state_.level.script.moves.size())
        state_.note(forcedMove() ? "forced move" : "forced move skipped");
    state_.turn = {};
    ++turnsPlayed_;
    if (!move.costsMove()) {
        move.booster() ? useBooster(move) : fight_.useSkill(move);
        return endTurn(false);
    }
    ++state_.movesPlayed;
    if (move.kind == Move::Kind::Tap)
        tap(move.from);
    else if (state_.level.mode == Mode::Link)
        link(move.from, move.to);
    else
        swap(move.from, move.to);
    letEnemiesAct();
    endTurn(true);
}

void Game::letEnemiesAct() {
    const std::vector<Fight::Placement> placements = fight_.playEnemiesTurn();
    if (placements.empty() || isWon() || fight_.isLost() || state_.isDoomed) return;
    bool hasPlaced = false;
    for (const Fight::Placement& one : placements) {
        const Cells area =
            state_.layout.where([&](Cell cell) { return !one.effect.ownColumns || one.enemy.covers(cell.column); });
        if (!place(state_, {{one.effect.piece}}, one.effect.count, area)) continue;
        state_.note(one.effect.ownColumns ? "placed under an enemy" : "placed by an enemy");
        hasPlaced = true;
    }
    if (hasPlaced) resolve();
    fight_.replaceDeadWave();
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
    if (state_.level.mode != Mode::Blast) {
        state_.note("fired by a tap");
        round.blasted.insert(cell);
    } else if (!state_.piece(cell).isTile()) {
        fireTapped(state_, round, cell);
    } else {
        for (const Match& group : groupsOn(state_, 1))
            if (group.cells.contains(cell)) addGroup(state_, round, group, {cell});
    }
    playFrom(round);
}

void Game::link(Cell from, Cell to) {
    Round round;
    state_.turn.round = 1;

    if (state_.isShielded(from) || state_.isShielded(to)) {
        state_.note("pair shielded");
        round.spared = {from, to};
    }
    state_.pairTimes.push_back(state_.time);
    const Clock clock = clockOf(state_);
    if (clock.deadline > 0 && state_.level.rules.pairSeconds > 0) state_.note("time for a pair");
    if (clock.combo > 1) {
        state_.note("combo");
        state_.score += (clock.combo - 1) * groupScore(state_.level.rules, {from, to}, 1);
    } else if (clock.combo == 1 && state_.pairTimes.size() > 1) {
        state_.note("combo broken");
    }
    addGroup(state_, round, {.cells = {from, to}}, {});
    clear(state_, round);
    settle(state_);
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
        round.blasted.merge(armedBombs(state_));
        const bool isUsedUp = state_.turn.eventsDone < state_.turn.events.size();
        if (groups.empty() && round.blasted.empty() && !isUsedUp) return;
        if (state_.turn.round == limits::kRounds) return state_.note("rounds cut off");
        if (++state_.turn.round > 1) state_.note("later round");
        for (const Match& group : groups) addGroup(state_, round, group, moved);
        clear(state_, round);
        settle(state_);
    }
}

/// A first round that clears only what a tap or a booster has struck, and those that follow.
void Game::playFrom(Round& first) {
    state_.turn.round = 1;
    clear(state_, first);
    settle(state_);
    playRounds();
}

/// A match clears where it was painted or carried to, before the gaps close.
void Game::resolve() {
    if (!swapsTiles(state_.level.mode) || matchesOn(state_).empty()) settle(state_);
    playRounds();
}

/// Ends the game if a stage has decided it.
bool Game::goesOn() {
    if (isWon())
        finish(Loss::None);
    else if (state_.isDoomed || fight_.isLost())
        finish(state_.isDoomed ? Loss::Timer : Loss::HeroesDead);
    return status_ == Status::Playing;
}

/// Conveyors, spreading and timers. Says whether the game goes on.
bool Game::letBoardAct() {
    const auto stage = [&](bool hasChanged) {
        if (hasChanged) resolve();
        fight_.replaceDeadWave();
        return goesOn();
    };
    if (!stage(stepConveyors(state_))) return false;
    spread(state_);
    // In the levels that release 1.0 could play, spreading wins nothing.
    if (!mechanicsOf(state_.level).hasAnyOf({Mechanic::Coats, Mechanic::Timers})) return true;
    return goesOn() && stage(runTimers(state_));
}

void Game::endTurn(bool wasMove) {
    const bool isOver = !goesOn() || (wasMove && !letBoardAct());
    windTimers(state_);
    if (isOver) return;
    if (const int limit = moveBudget(state_.level); limit > 0 && state_.movesPlayed >= limit + state_.movesGained)
        return finish(Loss::OutOfMoves);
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
    else if (state_.movesPlayed > 0)
        for (const Goal& goal : state_.level.goals) state_.note("won by " + std::string(nameOf(goal.type)));

    for (std::size_t index = 0; index < goalTotals_.size(); ++index) {
        const Goal& goal = state_.level.goals[index];
        if (goal.type == GoalType::Score || remainingOf(state_, goal) >= goalTotals_[index]) continue;
        if (goal.target.empty()) state_.note("any item counted");
        if (goal.target.find('+') != std::string::npos) state_.note("combination counted");
    }

    const std::int64_t ending = emptyBoardScore(state_) - (status_ == Status::Lost ? leftoverCost(state_) : 0);
    if (ending != 0) state_.note(ending > 0 ? "empty board's bonus" : "leftovers' cost");
    state_.score += ending;
}

}  // namespace mw::naive
