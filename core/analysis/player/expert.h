#pragma once

#include <functional>

#include "core/analysis/player/player.h"

namespace mw {

/// The best player, looking two moves ahead: it plays its likeliest moves against guesses at the new tiles, each with
/// its best reply. The weaker half drops out after each round of guesses.
class Expert {
public:
    /// Once `stop` says so, a thought ends with any legal move.
    Expert(const Engine& game, std::function<bool()> stop);

    void beginGame(Random random) { player_.mind = {random}; }
    Action choose(const Engine& game);

private:
    struct Candidate {
        Action action;
        Worth worth;
    };

    void keepBest(std::size_t count);
    Worth worthAgainst(std::uint64_t guess, Action action);

    std::function<bool()> stop_;
    Player player_;
    std::unique_ptr<Engine> future_;
    std::vector<std::byte> seen_;
    std::vector<Candidate> candidates_;
};

}  // namespace mw
