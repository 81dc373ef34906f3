#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/analysis/bot_kind.h"
#include "core/modes/engine.h"

namespace mw {

class Expert;
class Greedy;
class Player;

/// Chooses moves for games of one level. It thinks on a copy whose random streams it has replaced with its own, so
/// it cannot know the tiles to come.
class Bot {
public:
    /// `game` is any game of the level. Once `stop` says so, a long thought ends with any legal move.
    Bot(BotKind kind, const Engine& game, std::function<bool()> stop = {}, double skill = kTypicalSkill);
    Bot(Bot&& other) noexcept;
    ~Bot();

    void beginGame(std::uint64_t seed);
    /// For a game that is playing, and in which this bot has made every move since beginGame.
    Action choose(const Engine& game) { return kind_ == BotKind::Random ? game.randomAction(random_) : think(game); }

private:
    Action think(const Engine& game);
    Action followPlan(const Engine& game);

    BotKind kind_;
    std::function<bool()> stop_;
    Random random_;
    // At most one of these. With none, the expert plans the whole game.
    std::unique_ptr<Greedy> greedy_;
    std::unique_ptr<Player> player_;
    std::unique_ptr<Expert> expert_;
    std::vector<Action> plan_;  ///< The next move last.
    int plannedAfterShuffles_ = 0;
};

}  // namespace mw
