#pragma once

#include "core/base/random.h"
#include "core/model/level.h"

namespace mw::test {

/// Mixes in any of the mechanics that a file lists under `requires`, as far as the level's mode allows them.
void addLaterMechanics(Level& level, Random& random);

}  // namespace mw::test
