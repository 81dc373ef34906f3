#include "core/analysis/player/expert.h"

#include <algorithm>

namespace mw {

Expert::Expert(const Engine& game, std::function<bool()> stop)
    : stop_(std::move(stop)),
      player_(game, 1, fittedWeights(game.level().mode)),
      future_(game.clone()),
      seen_(game.stateSize()) {}

void Expert::keepBest(std::size_t count) {
    const auto isBetter = [](const Candidate& a, const Candidate& b) {
        return std::tie(a.worth, a.action) > std::tie(b.worth, b.action);
    };
    std::sort(candidates_.begin(), candidates_.end(), isBetter);
    candidates_.resize(std::min(count, candidates_.size()));
}

Worth Expert::worthAgainst(std::uint64_t guess, Action action) {
    future_->load(seen_.data());
    future_->imagine(guess, false);
    future_->play(action);
    const int movesLeft = movesLeftIn(future_->tally());
    const Appraiser& appraise = player_.appraiser();
    if (!future_->isPlaying()) return appraise.total(appraise(*future_, false), movesLeft);
    player_.think(*future_);
    const Worth worth = player_.worthOf(player_.best(movesLeft), movesLeft);
    // A win now must beat a win on the reply.
    return std::min(worth, Appraisal::kDecisive / 4 * 3);
}

Action Expert::choose(const Engine& game) {
    constexpr std::size_t kCandidates = 8;
    constexpr int kFirstGuesses = 4;
    player_.survey(game);
    player_.think(game);
    candidates_.clear();
    for (const Player::Option& option : player_.options())
        candidates_.push_back({option.action, player_.worthOf(option, movesLeftIn(game.tally()))});
    keepBest(kCandidates);
    for (Candidate& candidate : candidates_) candidate.worth = 0;

    game.save(seen_.data());
    for (int guesses = kFirstGuesses; candidates_.size() > 1; guesses += 2) {
        for (int sample = 0; sample < guesses; ++sample) {
            const std::uint64_t guess = player_.mind.random.next();
            for (Candidate& candidate : candidates_) {
                if (stop_ && stop_()) return candidate.action;
                candidate.worth += worthAgainst(guess, candidate.action);
            }
        }
        keepBest((candidates_.size() + 1) / 2);
    }
    return candidates_.front().action;
}

}  // namespace mw
