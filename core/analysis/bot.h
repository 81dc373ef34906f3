#pragma once

#include <functional>

#include "core/analysis/evaluation.h"

namespace mw {

/// Chooses moves for games of one level. It thinks on a copy whose random streams it has replaced with its own, so
/// it cannot know the tiles to come.
class Bot {
public:
    /// `game` is any game of the level. Once `stop` says so, a long thought ends with any legal move.
    Bot(BotKind kind, const Engine& game, std::function<bool()> stop = {}, double skill = kTypicalSkill);

    void beginGame(std::uint64_t seed);

    /// For a game that is playing, and in which this bot has made every move since beginGame.
    Action choose(const Engine& game) { return kind_ == BotKind::Random ? game.randomAction(random_) : think(game); }

private:
    struct Option {
        std::int64_t value;
        Action action;
    };

    Action think(const Engine& game);
    Action weighSamples();
    Action followPlan(const Engine& game);
    /// Lists the moves of the game that `scratch_` holds, the best first.
    void rank(std::vector<Option>& options);

    BotKind kind_;
    double skill_;
    std::function<bool()> stop_;
    std::unique_ptr<Engine> scratch_;
    Evaluator evaluate_;
    bool foreseeable_;
    Random random_;
    std::vector<std::byte> seen_;
    std::vector<std::byte> ranked_;
    std::vector<Action> actions_;
    std::vector<Option> options_;
    std::vector<Option> replies_;
    std::vector<Action> plan_;  ///< The next move last.
    int plannedAfterShuffles_ = 0;
};

}  // namespace mw
