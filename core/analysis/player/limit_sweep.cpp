#include "core/analysis/player/limit_sweep.h"

#include <algorithm>

#include "core/analysis/playtest.h"

namespace mw {
namespace {

int movesSpentIn(const Engine& game) {
    return game.tally().movesPlayed - game.tally().movesGained;
}

/// A level may give moves for ever.
bool isGivenUp(const Tally& tally) {
    return tally.movesPlayed >= tally.moveLimit - tally.movesGained + kEndlessMoves;
}

}  // namespace

LimitSweep::LimitSweep(const Level& level, double skill, std::function<bool()> stop)
    : stop_(std::move(stop)),
      game_(Engine::create(level)),
      branch_(game_->clone()),
      player_(*game_, skill, fittedWeights(level.mode)),
      hurried_(*game_, skill, fittedWeights(level.mode)),
      fates_(moveBudget(level) + 1),
      fork_(game_->stateSize()) {}

LimitSweep::Fate LimitSweep::playApart(int limit, Action first) {
    game_->save(fork_.data());
    branch_->load(fork_.data());
    hurried_.mind = player_.mind;
    hurried_.remember(first);
    branch_->play(first);
    while (branch_->isPlaying() && movesSpentIn(*branch_) < limit && !isGivenUp(branch_->tally()) && !isStopped())
        branch_->play(hurried_.choose(*branch_, limit - movesSpentIn(*branch_)));
    return branch_->tally().status == Status::Won ? Fate::Won : Fate::Lost;
}

bool LimitSweep::play(std::uint64_t seed, Random whims, std::vector<std::int64_t>& wins) {
    std::fill(fates_.begin(), fates_.end(), Fate::Shared);
    game_->deal(seed);
    game_->open();
    player_.mind = {whims};
    while (game_->isPlaying() && !isGivenUp(game_->tally())) {
        if (isStopped()) return false;
        const int spent = movesSpentIn(*game_);
        if (spent >= 0 && fates_[spent] == Fate::Shared) fates_[spent] = Fate::Lost;
        player_.survey(*game_);
        player_.think(*game_);
        const Action unhurried = player_.best(kManyMoves).action;
        const int last = std::min(spent + Appraisal::kHorizon, static_cast<int>(fates_.size()) - 1);
        for (int limit = std::max(1, spent + 1); limit <= last; ++limit) {
            if (fates_[limit] != Fate::Shared) continue;
            if (const Action own = player_.best(limit - spent).action; own != unhurried)
                fates_[limit] = playApart(limit, own);
        }
        player_.remember(unhurried);
        game_->play(unhurried);
    }
    if (isStopped()) return false;
    const Fate shared = game_->tally().status == Status::Won ? Fate::Won : Fate::Lost;
    wins.resize(fates_.size());
    for (std::size_t limit = 0; limit < fates_.size(); ++limit)
        wins[limit] += (fates_[limit] == Fate::Shared ? shared : fates_[limit]) == Fate::Won ? 1 : 0;
    return true;
}

}  // namespace mw
