#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/modes/action.h"
#include "core/modes/game.h"
#include "core/modes/position.h"

namespace mw {

/// A game of a compiled level, whatever its mode and size. Game is its safe face; bots and solvers use it directly.
/// Clones share the compiled level, which never changes, so each may run on its own thread.
class Engine {
public:
    static std::unique_ptr<Engine> create(const Level& level);

    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;
    virtual std::unique_ptr<Engine> clone() const = 0;

    virtual const Tables& tables() const = 0;
    virtual const Tally& tally() const = 0;
    const Level& level() const { return tables().level; }
    bool isPlaying() const { return tally().status == Status::Playing; }

    /// Sets up a new game, up to but not including its opening turn.
    virtual void deal(std::uint64_t seed) = 0;
    virtual void open(Turn* turn = nullptr) = 0;
    /// Plays a move that is legal.
    virtual void play(Action action, Turn* turn = nullptr) = 0;
    /// The same, at the move's time.
    void playMove(const Move& move, Turn* turn = nullptr);
    /// Lets a game that ran out of moves go on, or gives one that ran out of time their seconds.
    virtual void extend(int moves) = 0;

    /// Replaces `actions` with the legal moves of a game that is playing.
    void listActions(std::vector<Action>& actions) const;
    /// Uniform among the legal moves, and in blast among the removable tiles.
    virtual Action randomAction(Random& random) const = 0;
    std::optional<Refusal> refusal(const Move& move) const;
    std::optional<Move> forcedMove() const;
    Action actionFor(const Move& move) const;
    Move moveFor(Action action) const;

    virtual Snapshot snapshot() const = 0;
    virtual GoalProgress progress(std::size_t goal) const = 0;
    virtual Highlights highlights() const = 0;
    /// For code that reads the masks themselves, as a bot does.
    virtual AnyPosition position() const = 0;
    virtual int wave() const = 0;
    /// Equal for games that will play on alike.
    virtual std::uint64_t hash() const = 0;

    /// A saved state fits this engine and its clones.
    virtual std::size_t stateSize() const = 0;
    virtual void save(std::byte* state) const = 0;
    virtual void load(const std::byte* state) = 0;
    /// Replaces all that a player cannot know with a guess. A blind game brings in no new pieces, and never shuffles.
    virtual void imagine(std::uint64_t seed, bool blind) = 0;

protected:
    Engine() = default;
    Engine(const Engine&) = default;

    virtual void passTime(int until) = 0;
    /// These two know nothing of the script. The cells of `move` are on the board.
    virtual void addActions(std::vector<Action>& actions) const = 0;
    virtual std::optional<Refusal> judge(const Move& move) const = 0;
    /// Whether taps on two cells, both legal, take the same group.
    virtual bool tapsAlike(int cell, int other) const = 0;

private:
    std::optional<Refusal> unscriptedRefusal(const Move& move) const;
    bool doesTheSame(const Move& forced, const Move& move) const;
};

/// The engines for one width of cell set. Each is instantiated in a file of its own, so that they build in parallel.
template <class Cells>
std::unique_ptr<Engine> createMatchEngine(const Level& level);
std::unique_ptr<Engine> createLinkEngine(const Level& level);

}  // namespace mw
