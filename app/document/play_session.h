#pragma once

#include <QVariantAnimation>
#include <functional>
#include <memory>

#include "app/document/aspect.h"
#include "app/document/game_record.h"
#include "app/jobs/job.h"

namespace mw {

/// A game on the timeline. Moves are played at once and whole; the picture is only a position among their steps, and
/// only its turn is held in detail.
class PlaySession {
public:
    /// It starts at the deal. The moves end before the first illegal one. Those of a long game join in the background.
    PlaySession(const Level& level, std::uint64_t seed, std::vector<Move> moves, std::function<void(Aspects)> changed);

    std::uint64_t seed() const { return seed_; }
    const std::vector<Special>& start() const { return start_; }
    /// Differs for each game of each session, and is never 0. It stays while the first moves are joining.
    quint64 revision() const { return revision_; }
    const GameRecord& record() const { return record_; }
    const std::vector<Move>& moves() const { return record_.moves(); }
    /// The game after its last move, wherever the timeline stands.
    const Game& lastGame() const { return record_.lastGame(); }
    bool isLoading() const { return loading_; }
    /// Calls `then` once all the first moves have joined, which may be now; or never, if the game changes before that.
    void whenLoaded(std::function<void()> then);

    /// See GameRecord.
    int position() const { return position_; }
    int lastPosition() const { return record_.lastPosition(); }
    int turnAt(int position) const { return record_.turnAt(position); }
    /// The shown step and the state before it, at any position but 0.
    const Step& step() const { return shownTurn_.turn->steps[position_ - record_.startOf(turn_) - 1]; }
    const Snapshot& before() const { return before_; }
    /// How far the shown step has run, from 0 to 1.
    qreal progress() const { return progress_; }
    /// The state after the shown step.
    const Snapshot& shown() const { return shown_; }

    /// Whether the picture stands still at the end of a turn, where a move can be made.
    bool atRest() const { return progress_ >= 1 && position_ == endOfTurn(); }
    /// The game at the end of the shown turn.
    const Game& game() const { return shownTurn_.after; }
    /// Empty unless it is at rest.
    const Highlights& highlights() const;

    /// Plays on from the end of the shown turn, dropping any later ones, and animates the move. On a clock, it is made
    /// at the time that has passed.
    std::optional<Refusal> play(const Move& chosen);
    /// Adds a move at the end without showing it.
    std::optional<Refusal> append(const Move& move);

    /// The shown clock, with the time that has passed since the last move.
    Clock clock() const;
    /// Whether time can pass: on a clock, in the last turn of a game that goes on.
    bool awaitsTimedMove() const;
    /// Plays the timeout if that is due.
    void passTime(int milliseconds);

    void seek(int position);
    /// Jumps to the end of the shown turn.
    void settle() { seek(endOfTurn()); }
    /// Animates the next step, and stops.
    void stepForward();
    /// Animates to the end of the timeline.
    void run();
    void pause();
    bool isRunning() const { return running_; }
    void setSpeed(qreal speed) { speed_ = speed; }

private:
    void load(std::vector<Move> moves);
    void finishLoading();
    void beginRevision();
    void moveTo(int position);
    int endOfTurn() const { return record_.endOf(turn_); }
    void animateNext();

    std::uint64_t seed_;
    std::vector<Special> start_;
    std::function<void(Aspects)> changed_;
    GameRecord record_;
    int turn_ = 0;
    GameRecord::PlayedTurn shownTurn_;
    Snapshot before_;
    Snapshot shown_;
    mutable std::optional<Highlights> highlights_;  ///< Of the shown turn.
    quint64 revision_ = 0;
    int position_ = 0;
    qreal progress_ = 1;
    qreal speed_ = 1;
    bool running_ = false;
    int thought_ = 0;  ///< Milliseconds since the last move.
    QVariantAnimation animation_;
    bool loading_ = false;
    std::vector<std::function<void()>> onLoaded_;
    Job loader_;
};

/// The time of the last arrival among a step's motions, at least 1.
int lastTick(const Step& step);
/// How long a step's animation takes at normal speed.
int stepMilliseconds(const Step& step);

}  // namespace mw
