#pragma once

#include "core/base/random.h"
#include "core/model/level.h"

/// The levels of the pinned signature. Their draws never change; new mechanics go in support/random_levels.h.
namespace mw::test {

Level frozenOrdinaryLevel(Mode mode, Random& random);
Level frozenWildLevel(Mode mode, Random& random);

}  // namespace mw::test
