#pragma once

#include "core/base/random.h"
#include "core/model/level.h"

namespace mw::test {

/// A mirrored level in the manner of a shipped game, with a few of the library's elements and goals that suit them. It
/// has no move limit, and may be impossible.
Level lessonLevel(Mode mode, Random& random);

}  // namespace mw::test
