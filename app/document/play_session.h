#pragma once

#include <QVariantAnimation>
#include <functional>
#include <memory>

#include "app/document/aspect.h"
#include "core/modes/game.h"

namespace mw {

/// A game on the timeline. Moves are played at once and whole; the picture is only a position among their steps.
class PlaySession {
public:
    PlaySession(std::shared_ptr<const Level> level, std::uint64_t seed, std::function<void(Aspects)> changed);

    std::uint64_t seed() const { return seed_; }
    /// Differs for each list of turns of each session, and is never 0.
    quint64 revision() const { return revision_; }
    /// The opening, then one turn a move.
    const std::vector<Turn>& turns() const { return turns_; }
    std::vector<Move> moves() const;
    /// The game after its last move, wherever the timeline stands.
    const Game& lastGame() const { return games_.back(); }

    /// Position 0 is the deal, and position n shows step n, counted from 1 over all turns.
    int position() const { return position_; }
    int lastPosition() const { return static_cast<int>(places_.size()); }
    const Step& stepAt(int position) const;
    int turnAt(int position) const;
    const Snapshot& snapshotAt(int position) const;
    /// How far the shown step has run, from 0 to 1.
    qreal progress() const { return progress_; }
    /// The state after the shown step.
    const Snapshot& shown() const { return snapshotAt(position_); }

    /// Whether the picture stands still at the end of a turn, where a move can be made.
    bool atRest() const { return progress_ >= 1 && position_ == endOfTurn(); }
    /// The game at the end of the shown turn.
    const Game& game() const { return games_[turnAt(position_)]; }
    /// Empty unless it is at rest.
    const Highlights& highlights() const;

    /// Plays on from the end of the shown turn, dropping any later ones, and animates the move.
    std::optional<Refusal> play(const Move& move);
    /// Adds a move at the end without showing it.
    std::optional<Refusal> append(const Move& move);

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
    struct Place {
        int turn = 0;
        int step = 0;
    };

    void add(Game game, Turn turn);
    int endOfTurn() const;
    void animateNext();

    std::shared_ptr<const Level> level_;
    std::uint64_t seed_;
    std::function<void(Aspects)> changed_;
    Snapshot start_;
    std::vector<Turn> turns_;
    std::vector<Game> games_;  ///< After each turn.
    std::vector<Place> places_;
    mutable std::optional<std::pair<int, Highlights>> highlights_;  ///< Of one turn.
    quint64 revision_ = 0;
    int position_ = 0;
    qreal progress_ = 1;
    qreal speed_ = 1;
    bool running_ = false;
    QVariantAnimation clock_;
};

/// The time of the last arrival among a step's motions, at least 1.
int lastTick(const Step& step);
/// How long a step's animation takes at normal speed.
int stepMilliseconds(const Step& step);

}  // namespace mw
