#pragma once

#include <functional>
#include <memory>

#include "core/modes/game.h"

namespace mw {

/// A game of any length, as its moves and a saved state now and then. Its steps are played again when they are needed.
/// Turn 0 is the opening. Position 0 is the deal, and position n is step n, counted from 1 over all turns.
class GameRecord {
public:
    struct PlayedTurn {
        std::shared_ptr<const Turn> turn;
        Game after;
    };
    /// A step of a turn that may be only an outline.
    struct Visit {
        int position = 0;
        const Turn& turn;
        const Step& step;
        const Standing& before;

        bool opensTurn() const { return &step == turn.steps.data(); }
    };

    GameRecord(const Level& level, std::uint64_t seed);

    const std::vector<Move>& moves() const { return moves_; }
    const Game& lastGame() const { return last_; }
    int lastPosition() const { return ends_.back(); }
    int turnAt(int position) const;
    /// The positions just before a turn's first step, and of its last.
    int startOf(int turn) const { return turn == 0 ? 0 : ends_[turn - 1]; }
    int endOf(int turn) const { return ends_[turn]; }

    /// In whole detail.
    PlayedTurn replay(int turn) const;
    /// Visits the steps between two positions, both included, in order.
    void visitSteps(int first, int last, const std::function<void(const Visit&)>& visit,
                    Turn::Detail detail = Turn::Detail::Outline) const;

    std::optional<Refusal> append(const Move& move);
    void dropTurnsAfter(int turn);

private:
    GameRecord(const Level& level, std::uint64_t seed, const std::shared_ptr<Turn>& opening);

    Game gameAfter(int turn) const;

    std::shared_ptr<const Turn> opening_;  ///< Kept, since only a new deal could record it again.
    Game last_;
    std::vector<Move> moves_;
    std::vector<int> ends_;
    std::vector<std::shared_ptr<const Game>> checkpoints_;
};

}  // namespace mw
