#pragma once

#include "core/edit/region.h"
#include "core/model/level.h"

namespace mw {

/// The count of the topmost timer on the first cell of `region` that has one.
std::optional<int> timerIn(const Board& board, const Region& region, LayerSet layers = LayerSet::all());

/// Gives each copy with a timer that `region` touches one of so many moves, held to what a file allows.
Level withTimers(Level level, const Region& region, int moves, LayerSet layers = LayerSet::all());

}  // namespace mw
