#pragma once

#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "core/analysis/player/appraisal.h"
#include "core/analysis/player/habits.h"

namespace mw {

constexpr int kManyMoves = std::numeric_limits<int>::max() / 2;

inline int movesLeftIn(const Tally& tally) {
    return tally.moveLimit == 0 ? kManyMoves : tally.moveLimit - tally.movesPlayed;
}

/// A simulated player, who looks one move ahead. It thinks on a copy into which no new tiles fall.
class Player {
public:
    /// All that it carries from one move to the next.
    struct Mind {
        Random random;
        int lastCell = kNoCell;
    };
    struct Option {
        Action action;
        Appraisal appraisal;
        int movesUsed;  ///< Less those that it gains.
    };

    /// `game` is any game of the level. The weights outlive the player.
    Player(const Engine& game, double skill, const Weights& weights);

    Mind mind;

    Action choose(const Engine& game) { return choose(game, movesLeftIn(game.tally())); }
    Action choose(const Engine& game, int movesLeft);

    // The steps of a choice. Only the last ones count the moves, so one thought serves for any limit.
    void survey(const Engine& game) { appraise_.survey(game); }
    /// Tries the moves that it notices, and weighs them on the last survey's map.
    void think(const Engine& game);
    std::span<const Option> options() const { return options_; }
    Worth worthOf(const Option& option, int movesLeft) const;
    const Option& best(int movesLeft) const;
    void remember(Action action) { mind.lastCell = action.isSkill() ? mind.lastCell : action.to; }

    const Appraiser& appraiser() const { return appraise_; }

private:
    bool happens(Worth chance) { return chance >= kWhole || mind.random.below(kWhole) < chance; }
    bool isNear(Action action) const;
    void overlookSome();
    Option tryOut(Action action, bool foresight);
    /// A skill costs no move, so one that does any good comes before them all.
    bool findUsefulSkill();

    std::unique_ptr<Engine> scratch_;
    Appraiser appraise_;
    Habits habits_;
    std::vector<std::byte> seen_;
    std::vector<Action> actions_;
    std::vector<Option> options_;
};

}  // namespace mw
