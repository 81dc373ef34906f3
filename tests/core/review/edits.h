#pragma once

#include "core/base/random.h"
#include "core/model/level.h"

namespace mw::test {

/// A small level of any kind, as its file would give it.
Level savedWildLevel(Mode mode, Random& random);

/// The level after a few edits of any kind, as its file would give it. Settings come from `other`. Unless it
/// `reshapes`, no cell moves.
Level editedAtRandom(const Level& level, const Level& other, Random& random, bool reshapes);

}  // namespace mw::test
