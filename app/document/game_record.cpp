#include "app/document/game_record.h"

#include <algorithm>

namespace mw {
namespace {

/// More would make a jump slower, and fewer would make the longest replay larger.
constexpr int kTurnsPerCheckpoint = 32;
/// Long turns get checkpoints of their own, but only so far into a game, which bounds their memory.
constexpr int kStepsPerCheckpoint = 500;
constexpr int kCloselyKeptTurns = 2'000;

int lastCheckpoint(const std::vector<std::shared_ptr<const Game>>& checkpoints, int turn) {
    while (!checkpoints[turn]) --turn;
    return turn;
}

}  // namespace

GameRecord::GameRecord(const Level& level, std::uint64_t seed) : GameRecord(level, seed, std::make_shared<Turn>()) {}

GameRecord::GameRecord(const Level& level, std::uint64_t seed, const std::shared_ptr<Turn>& opening)
    : opening_(opening),
      last_(level, seed, opening.get()),
      ends_{static_cast<int>(opening->steps.size())},
      checkpoints_{std::make_shared<const Game>(last_)} {}

int GameRecord::turnAt(int position) const {
    return static_cast<int>(std::lower_bound(ends_.begin(), ends_.end(), position) - ends_.begin());
}

Game GameRecord::gameAfter(int turn) const {
    const int kept = lastCheckpoint(checkpoints_, turn);
    Game game = *checkpoints_[kept];
    for (int played = kept; played < turn; ++played) game.play(moves_[played]);
    return game;
}

GameRecord::PlayedTurn GameRecord::replay(int turn) const {
    if (turn == 0) return {opening_, gameAfter(0)};
    Game game = gameAfter(turn - 1);
    const auto steps = std::make_shared<Turn>();
    game.play(moves_[turn - 1], steps.get());
    return {steps, std::move(game)};
}

void GameRecord::visitSteps(int first, int last, const std::function<void(const Visit&)>& visit,
                            Turn::Detail detail) const {
    const int firstTurn = turnAt(first);
    Game game = gameAfter(std::max(0, firstTurn - 1));
    Turn played{.detail = detail};
    for (int number = firstTurn; number <= turnAt(last); ++number) {
        if (number > 0) game.play(moves_[number - 1], &played);
        const Turn& turn = number > 0 ? played : *opening_;
        const Standing* before = &turn.before;
        int position = startOf(number);
        for (const Step& step : turn.steps) {
            ++position;
            if (position >= first && position <= last) visit({position, turn, step, *before});
            before = &step.after;
        }
    }
}

std::optional<Refusal> GameRecord::append(const Move& move) {
    Turn outline{.detail = Turn::Detail::Outline};
    if (const std::optional<Refusal> refusal = last_.play(move, &outline)) return refusal;
    moves_.push_back(move);
    ends_.push_back(lastPosition() + static_cast<int>(outline.steps.size()));
    const int turn = static_cast<int>(moves_.size());
    const int kept = lastCheckpoint(checkpoints_, turn - 1);
    const bool isDue = turn - kept == kTurnsPerCheckpoint ||
                       (turn <= kCloselyKeptTurns && ends_[turn] - ends_[kept] >= kStepsPerCheckpoint);
    checkpoints_.push_back(isDue ? std::make_shared<const Game>(last_) : nullptr);
    return std::nullopt;
}

void GameRecord::dropTurnsAfter(int turn) {
    if (turn == std::ssize(moves_)) return;
    last_ = gameAfter(turn);
    moves_.resize(turn);
    ends_.resize(turn + 1);
    checkpoints_.resize(turn + 1);
}

}  // namespace mw
