#pragma once

#include "core/advice/draft/figures.h"
#include "core/advice/draft/habit.h"

namespace mw {

/// Paints elements on a draft's board, each in its own figure, and never over what is there or on a locked cell.
class Layout {
public:
    Layout(Level& level, const Sheet& sheet, const Region& locked, Chance& chance)
        : level_(level), sheet_(sheet), locked_(locked), chance_(chance) {}

    /// `heft` scales how much of it there is, and how many hits that takes.
    void add(const Habit& habit, double heft);
    /// As its model has it, where there is room.
    void keep(const Habit& habit);

private:
    bool isFree(Cell cell, Layer layer) const;
    Region freeAmong(Region cells, Layer layer) const;
    double misfitOf(const Region& figure, const Region& cells, const Habit& habit, double wanted) const;
    void addArea(const Habit& habit, double heft);
    void addScattered(const Habit& habit, double heft);
    bool isApart(const Region& cells, const Habit& habit) const;

    Level& level_;
    const Sheet& sheet_;
    const Region& locked_;
    Chance& chance_;
};

}  // namespace mw
