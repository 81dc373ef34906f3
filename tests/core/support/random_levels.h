#pragma once

#include "core/base/random.h"
#include "core/model/level.h"

namespace mw::test {

/// Holes, walls and the built-in elements, on a board whose tiles fall down. Now and then it is as large as can be.
Level ordinaryLevel(Mode mode, Random& random);

/// Any rule, trait, fixture, goal and scripted refill, sensible or not.
Level wildLevel(Mode mode, Random& random);

}  // namespace mw::test
