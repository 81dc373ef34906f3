#include "core/modes/engine.h"

namespace mw {
namespace {

bool offers(const Level& level, Move::Kind kind) {
    switch (kind) {
    case Move::Kind::Pair: return !tapsGroups(level.mode);
    case Move::Kind::Tap: return tapsGroups(level.mode) || (swapsTiles(level.mode) && level.rules.tapFires);
    case Move::Kind::Skill: return hasCombat(level.mode);
    default: return true;
    }
}

bool hasBoosterFor(const Move& move, const Level& level, const Tally& tally) {
    const Booster* booster = findBooster(level, *move.booster());
    if (booster == nullptr || tally.boostersUsed[static_cast<std::size_t>(booster->type)] >= booster->count)
        return false;
    return move.kind != Move::Kind::Extra || (move.moves >= 1 && move.moves <= booster->moves);
}

std::optional<Refusal> judgeTime(const Move& move, const Level& level, const Tally& tally) {
    const bool isTimeout = move.kind == Move::Kind::Timeout;
    if (!(isTimeout ? isTimed(level) : runsClock(level))) return Refusal::NoClock;
    if (!move.time) return std::nullopt;
    if (*move.time < tally.clock.now) return Refusal::TooEarly;
    if (tally.status != Status::Playing || tally.clock.hasRunOutAt(*move.time) == isTimeout) return std::nullopt;
    return isTimeout ? Refusal::TimeLeft : Refusal::TooLate;
}

}  // namespace

std::unique_ptr<Engine> Engine::create(const Level& level) {
    if (fits<Cells64>(level)) return createMatchEngine<Cells64>(level);
    if (fits<Cells128>(level)) return createMatchEngine<Cells128>(level);
    if (fits<Cells256>(level)) return createMatchEngine<Cells256>(level);
    if (fits<Cells512>(level)) return createMatchEngine<Cells512>(level);
    return createMatchEngine<CellsFull>(level);
}

void Engine::playMove(const Move& move, Turn* turn) {
    if (move.time && move.kind != Move::Kind::Timeout) passTime(*move.time);
    play(actionFor(move), turn);
    if (turn != nullptr && turn->move) turn->move->time = move.time;
}

Action Engine::actionFor(const Move& move) const {
    if (move.kind == Move::Kind::Skill) return Action::skill(move.hero, move.target);
    if (!move.hasCells()) return Action::of(move.kind, move.moves, 0);
    return Action::of(move.kind, tables().geometry.indexOf(move.from), tables().geometry.indexOf(move.to));
}

Move Engine::moveFor(Action action) const {
    if (action.isSkill()) return Move::skill(action.from, action.to);
    if (const Move bare{.kind = action.kind, .moves = action.from}; !bare.hasCells()) return bare;
    return {action.kind, tables().geometry.cellAt(action.from), tables().geometry.cellAt(action.to)};
}

std::optional<Refusal> Engine::unscriptedRefusal(const Move& move) const {
    const bool isExtra = move.kind == Move::Kind::Extra;
    if (!isPlaying() && !(isExtra && ranOut(tally().loss))) return Refusal::GameOver;
    if (move.needsClock())
        if (const auto refused = judgeTime(move, level(), tally()); refused || move.kind == Move::Kind::Timeout)
            return refused;
    if (move.booster() && !hasBoosterFor(move, level(), tally())) return Refusal::NoBooster;
    if (isExtra && isPlaying()) return Refusal::MovesLeft;
    if (!offers(level(), move.kind)) return Refusal::WrongKind;
    if (move.hasCells() && !(level().board.contains(move.from) && level().board.contains(move.to)))
        return Refusal::OffBoard;
    return judge(move);
}

// A forced move that the board does not allow would leave the player with no move at all, so it forces nothing.
std::optional<Move> Engine::forcedMove() const {
    const std::vector<Move>& moves = level().script.moves;
    const auto next = static_cast<std::size_t>(tally().scriptedMoves);
    if (next >= moves.size() || unscriptedRefusal(moves[next].untimed())) return std::nullopt;
    return moves[next].untimed();
}

bool Engine::doesTheSame(const Move& forced, const Move& move) const {
    if (move == forced || (move.kind == Move::Kind::Pair && Move::pair(move.to, move.from) == forced)) return true;
    return move.kind == Move::Kind::Tap && forced.kind == Move::Kind::Tap &&
           tapsAlike(actionFor(forced).from, actionFor(move).from);
}

std::optional<Refusal> Engine::refusal(const Move& move) const {
    if (const std::optional<Refusal> refused = unscriptedRefusal(move)) return refused;
    const std::optional<Move> forced = forcedMove();
    if (forced && move.kind != Move::Kind::Timeout && !doesTheSame(*forced, move.untimed()))
        return Refusal::NotScripted;
    return std::nullopt;
}

void Engine::listActions(std::vector<Action>& actions) const {
    actions.clear();
    if (const std::optional<Move> forced = forcedMove())
        actions.push_back(actionFor(*forced));
    else
        addActions(actions);
}

}  // namespace mw
