#include "core/modes/game.h"

#include "core/modes/engine.h"
#include "core/modes/link/clearance.h"

namespace mw {

std::string describe(Refusal refusal) {
    switch (refusal) {
    case Refusal::GameOver: return "the game is over";
    case Refusal::WrongKind: return "this mode has no such kind of move";
    case Refusal::OffBoard: return "it is off the board";
    case Refusal::NotScripted: return "the level forces another move here";
    case Refusal::NotNeighbors: return "the cells are not neighbours";
    case Refusal::Immovable: return "a cell holds nothing that can move, or a wall is in the way";
    case Refusal::NoMatch: return "it makes no match";
    case Refusal::NoTile: return "there is no free tile there";
    case Refusal::GroupTooSmall: return "the group is too small";
    case Refusal::SameCell: return "a tile cannot link to itself";
    case Refusal::DifferentKinds: return "the tiles are of different kinds";
    case Refusal::TooManyBends: return "every path between the tiles bends more than twice";
    case Refusal::Enclosed: return "no open path joins the tiles";
    case Refusal::NoSkill: return "no living hero with that number has a skill";
    case Refusal::NoMana: return "the hero's mana is not full";
    case Refusal::BadTarget: return "the target is dead, or does not exist";
    case Refusal::Silenced: return "the hero is silenced";
    case Refusal::Taunted: return "an enemy that taunts must be the target";
    case Refusal::NoSpecial: return "there is no free special there";
    case Refusal::NoBooster: return "the level allows no such booster, or it is used up";
    case Refusal::MovesLeft: return "the game has not run out of moves or time";
    case Refusal::NoClock: return "the level is not played against a clock";
    case Refusal::TooEarly: return "its time is before that of the last move";
    case Refusal::TooLate: return "the time had run out";
    case Refusal::TimeLeft: return "the time had not run out";
    }
    return {};
}

int boostersLeft(const Level& level, const Standing& now, BoosterType type) {
    const Booster* booster = findBooster(level, type);
    return booster != nullptr ? booster->count - now.boostersUsed[static_cast<std::size_t>(type)] : 0;
}

Deal deal(const Level& level, std::uint64_t seed) {
    if (linksPairs(level.mode)) return dealLinks(level, seed, true);
    const auto engine = Engine::create(level);
    engine->deal(seed);
    return {engine->snapshot().board};
}

Analysis analyze(const Level& level, const std::function<bool()>& stop) {
    if (!linksPairs(level.mode)) {
        const auto engine = Engine::create(level);
        engine->deal(previewSeed(level));
        return {{engine->snapshot().board}, engine->highlights()};
    }
    Analysis analysis{dealLinks(level, previewSeed(level), false, stop)};
    Level dealt = level;
    dealt.board = analysis.deal.board;
    const auto engine = Engine::create(dealt);
    engine->deal(previewSeed(level));
    analysis.highlights = engine->highlights();
    return analysis;
}

Game::Game(const Level& level, std::uint64_t seed, Turn* opening) : engine_(Engine::create(level)), seed_(seed) {
    engine_->deal(seed);
    engine_->open(opening);
}

Game::Game(const Game& other) : engine_(other.engine_->clone()), seed_(other.seed_) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
    if (this != &other) *this = Game(other);
    return *this;
}

Snapshot Game::start() const {
    const auto fresh = engine_->clone();
    fresh->deal(seed_);
    return fresh->snapshot();
}

Snapshot Game::snapshot() const {
    return engine_->snapshot();
}

Status Game::status() const {
    return engine_->tally().status;
}

std::int64_t Game::score() const {
    return engine_->tally().score;
}

Highlights Game::highlights() const {
    return engine_->highlights();
}

std::vector<Move> Game::legalMoves() const {
    std::vector<Action> actions;
    if (engine_->isPlaying()) engine_->listActions(actions);
    std::vector<Move> moves;
    moves.reserve(actions.size());
    for (const Action action : actions) moves.push_back(engine_->moveFor(action));
    return moves;
}

std::optional<Move> Game::forcedMove() const {
    return engine_->forcedMove();
}

std::optional<Refusal> Game::refusal(const Move& move) const {
    return engine_->refusal(move);
}

std::optional<Refusal> Game::play(const Move& move, Turn* turn) {
    const std::optional<Refusal> refused = engine_->refusal(move);
    if (!refused) engine_->playMove(move, turn);
    return refused;
}

}  // namespace mw
