#pragma once

#include <span>
#include <vector>

#include "core/model/battle.h"
#include "core/model/snapshot.h"

namespace mw {

/// A bit for each enemy of `wave` that a tile flying up `column` hits, when `living` has a bit for each one alive.
unsigned targetMask(const Wave& wave, int column, unsigned living);

/// The same as indices: nobody, one enemy, or those that share the column. Without `states` all are alive.
std::vector<int> columnTargets(const Wave& wave, int column, std::span<const FighterState> states = {});

/// The columns of a board so wide in which no enemy of `wave` stands.
std::vector<int> openColumns(const Wave& wave, int columns);

}  // namespace mw
