#pragma once

#include <vector>

#include "core/model/level.h"

namespace mw {

/// How one level uses one element.
struct Habit {
    const Level* model;
    const Element* element;
    std::vector<Token> copies;  ///< From the fewest hits to the most. A rider's are `?` that carry it.
    double share = 0;           ///< Of the board's cells.
    double top = 0;             ///< Its first row and its mean row, from 0 at the top to 1.
    double middle = 0;
    bool isScattered = false;  ///< Single things here and there, and no area.
};

/// The level outlives them.
std::vector<Habit> habitsOf(const Level& model);

}  // namespace mw
