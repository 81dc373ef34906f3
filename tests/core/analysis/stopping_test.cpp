#include <gtest/gtest.h>
#include <atomic>

#include "core/analysis/beam.h"
#include "core/analysis/playtest.h"
#include "core/modes/link/clearance.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

/// Hundreds of moves, each a cascade of a hundred rounds.
Level stormyLevel() {
    Level level = blankLevel(Mode::Swap, 32, 32);
    level.colors = 2;
    return level;
}

TEST(Stopping, ASearchIsInterruptedWithinItsFirstPosition) {
    const auto game = Engine::create(stormyLevel());
    game->deal(1);
    game->open();
    int asked = 0;
    const BeamResult result = searchBeam(*game, {.interrupt = [&] { return ++asked == 2; }});
    EXPECT_TRUE(result.stopped);
    EXPECT_TRUE(result.line.empty());
    EXPECT_EQ(asked, 2);
}

TEST(Stopping, ALinkDealThatResistsEndsAfterOneAttempt) {
    Level level = levelOf(Mode::Link, {"3 4 ?", "4 3 ?"});
    level.colors = 2;
    level.rules.shift = Shift::Down;
    level.rules.outsidePaths = false;
    int asked = 0;
    EXPECT_EQ(findClearance(level, 1, {.stop = [&] { return ++asked > 0; }}).proof, Deal::Proof::Unknown);
    EXPECT_EQ(asked, 1);
}

TEST(Stopping, EveryBotIsStoppedWithinItsFirstGame) {
    for (const BotKind bot : {BotKind::Random, BotKind::Greedy, BotKind::Expert}) {
        int asked = 0;
        const Report report =
            playtest(stormyLevel(), {.bot = bot, .runs = 1, .threads = 1, .stop = [&] { return ++asked > 2; }});
        EXPECT_EQ(report.runs, 0) << nameOf(bot);
        EXPECT_LE(asked, 4) << nameOf(bot);
    }
}

}  // namespace
}  // namespace mw::test
