#pragma once

#include "core/model/level.h"
#include "tests/core/support/boards.h"

namespace mw::test {

/// Small, so that its games are quick: ice under a band of crates, mirrored.
inline Level bandLevel() {
    Level level =
        levelOf(Mode::Swap, {"? ? ? ? ? ? ?", "? ? ? ? ? ? ?", "? ? ? ? ? ? ?",
                             "crate:2 crate:2 crate:2 ? crate:2 crate:2 crate:2", "? ? ? ? ? ? ?", "# ? ? ? ? ? #"});
    draw(level,
         {". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". ice ice ice ice ice .",
          ". . ice ice ice . ."},
         Layer::Floor);
    level.goals = {{GoalType::Clear, "ice"}, {GoalType::Clear, "crate"}};
    level.colors = 4;
    level.moves = 8;
    return level;
}

}  // namespace mw::test
