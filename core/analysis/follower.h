#pragma once

#include "core/analysis/fight_follower.h"

namespace mw {

/// Follows the games of one engine, one after another, and adds what it sees to a course.
class Follower {
public:
    Follower(const Engine& game, Course& course);

    /// After the opening turn.
    void begin(std::int64_t run);
    void played(Action action);
    /// Before any overtime.
    void end();

private:
    /// What is left to do, by track, in a unit of each track's own.
    using Work = std::array<std::int64_t, limits::kGoals + 1>;

    Work workLeft() const;
    void noteProgress();
    void noteLoss();
    void noteFirst(std::optional<Moment>& first) const;
    void countOn(Grid<std::int64_t>& grid, const std::vector<Cell>& cells) const;

    const Engine& game_;
    Course& course_;
    std::size_t tracks_;
    FightFollower fight_;

    Moment now_;
    Work whole_{};
    Work left_{};
    Work done_{};            ///< Of Course::kDone.
    bool advanced_ = false;  ///< Since the last move.
    std::optional<Moment> tailStart_;
    int tailMoves_ = 0;
};

}  // namespace mw
