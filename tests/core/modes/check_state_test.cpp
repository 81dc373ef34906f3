#include <gtest/gtest.h>

#include "core/formats/level_json.h"
#include "core/modes/check_state.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

TEST(CheckState, HoldsAfterEveryMoveOfWildGames) {
    for (const Mode mode : kModes) {
        Random random(21);
        for (int trial = 0; trial < 200; ++trial) {
            const Level level = wildLevel(mode, random);
            const auto game = Engine::create(level);
            game->deal(level.seed);
            game->open();
            for (int played = 0; played < 20; ++played) {
                ASSERT_EQ(checkState(*game), "") << played << writeLevel(level);
                if (game->isPlaying()) game->play(game->randomAction(random));
            }
        }
    }
}

TEST(CheckState, NamesWhatIsOutOfStep) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 crate", "2 2 crate"});
    level.goals = {{GoalType::Clear, "crate"}};
    const Game game(level, 0);
    auto& state = const_cast<State<Cells64>&>(std::get<0>(game.engine().position()).state);
    ++state.goalCounts[0];
    EXPECT_EQ(checkState(game.engine()), "a goal's count is out of step");
    state.standing = {};
    EXPECT_EQ(checkState(game.engine()), "the standing cells are out of step");
}

}  // namespace
}  // namespace mw::test
