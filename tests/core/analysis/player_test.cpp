#include <gtest/gtest.h>

#include "core/analysis/hint.h"
#include "core/analysis/playtest.h"
#include "core/edit/library.h"
#include "core/edit/presets.h"
#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Level faultyBotLevel(const std::string& name) {
    return levelFrom("tests/data/bots/" + name + ".json");
}

double playerRate(const Level& level, double skill, int runs = 150) {
    return playtest(level, {.runs = runs, .skill = skill}).winRate();
}

TEST(PlayerBot, WinsMoreWithEachTurnOfItsDial) {
    const Level level = faultyBotLevel("ice-under-crates");
    double last = playtest(level, {BotKind::Random, 150}).winRate();
    for (const double skill : {0.0, 0.33, 0.67, 1.0}) {
        const double rate = playerRate(level, skill, 250);
        EXPECT_GT(rate, last + 0.04) << skill;
        last = rate;
    }
    EXPECT_GT(last, playtest(level, {BotKind::Greedy, 150}).winRate() + 0.3);
}

TEST(PlayerBot, FindsNoLevelEasierForHavingMoreGoals) {
    Level level = faultyBotLevel("ice-under-crates");
    const double asked = playerRate(level, kTypicalSkill, 400);
    level.goals.push_back({GoalType::Clear, "crate"});
    EXPECT_LT(playerRate(level, kTypicalSkill, 400), asked + 0.03);
}

TEST(PlayerBot, LetsASpreaderGrowUntilThereIsEnoughToCollect) {
    EXPECT_GT(playerRate(faultyBotLevel("collect-a-spreader"), 1), 0.62);
}

TEST(PlayerBot, SteersAnItemToItsExit) {
    EXPECT_GT(playerRate(faultyBotLevel("steer-an-item"), 1), 0.35);
}

TEST(PlayerBot, HoardsNoSpecialsWhileALoneSourceWaits) {
    Level level = blankLevel(Mode::Swap, 9, 9);
    level.colors = 5;
    level.moves = 25;
    level.rules.flyers = level.rules.colorlessSpecials = level.rules.swapFires = level.rules.tapFires = true;
    level.rules.bombRadius = 2;
    level.elements = libraryElements("postbox");
    level.board.pieces[{8, 4}] = level.elements.front().token();
    level.goals = {{GoalType::Collect, "postbox", 23}};
    EXPECT_GT(playerRate(level, 1), 0.8);
    EXPECT_GT(playerRate(level, kTypicalSkill), 0.8);
}

TEST(PlayerBot, BreaksWhatLiesUpstreamOfAGoalBeforeWhatDoesNot) {
    const auto choiceWithIceIn = [](const std::string& floor) {
        Level level = stillLevelOf(Mode::Blast, {"1 1 3 2 2", "crate 4 5 4 crate", "5 3 4 3 5"});
        draw(level, {". . . . .", ". . . . .", floor}, Layer::Floor);
        level.elements = {{.name = "ice", .layer = Layer::Floor, .hits = 3, .hitByClearOn = true}};
        level.goals = {{GoalType::Clear, "ice"}};
        level.rules.refill = true;
        return hint(level, 1, {}).value().from.column;
    };
    EXPECT_LT(choiceWithIceIn("ice:3 . . . ."), 2);
    EXPECT_GT(choiceWithIceIn(". . . . ice:3"), 2);
}

TEST(PlayerBot, PutsOutTheShortestFuseFirst) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 1 1 3 2+fuse:timer=2 2 4 5+fuse 5"}, libraryElements("fuse"));
    level.goals = {{GoalType::Collect, "1", 20}};
    EXPECT_EQ(hint(level, 1, {}), moveOf("0,5"));
}

TEST(PlayerBot, TakesTheKeyToAGoal) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 1 3 2+key 2 4 chest"}, libraryElements("key"));
    level.goals = {{GoalType::Clear, "chest"}};
    EXPECT_EQ(hint(level, 1, {}), moveOf("0,4"));
}

TEST(PlayerBot, FiresItsSpecialsBeforeTheMovesRunOut) {
    Level level = presetLevel(Preset::Blast);
    level.colors = 4;
    level.moves = 20;
    level.goals = {{GoalType::Collect, "1", 1'000}};
    const auto unfired = [&](BotKind bot) {
        const Report report = playtest(level, {.bot = bot, .runs = 40, .skill = 1});
        return report.specialsMade - report.specialsFired;
    };
    EXPECT_LT(unfired(BotKind::Player), 40);
    EXPECT_GT(unfired(BotKind::Greedy), 2 * 40);
}

TEST(PlayerBot, VariesItsPlayOnAFixedDeal) {
    Level level = faultyBotLevel("ice-under-crates");
    level.deal = Dealing::Fixed;
    level.moves = 17;
    for (level.seed = 1; level.seed <= 4; ++level.seed) {
        const double rate = playerRate(level, kTypicalSkill, 80);
        EXPECT_TRUE(rate > 0.05 && rate < 0.95) << level.seed << ": " << rate;
    }
}

TEST(PlayerBot, ASweepGivesTheVeryRateOfEachLimit) {
    Level gaining = faultyBotLevel("ice-under-crates");
    gaining.elements = libraryElements("hourglass");
    gaining.board.pieces[{2, 4}] = levelOf(Mode::Swap, {"?+hourglass"}, gaining.elements).board.pieces[{0, 0}];
    Level blast = presetLevel(Preset::Blast);
    blast.goals = {{GoalType::Collect, "1", 45}};
    int misjudged = 0;
    for (Level level : {faultyBotLevel("ice-under-crates"), gaining, blast}) {
        level.moves = 16;
        const Report swept = playtest(level, {.runs = 40, .overtime = 3, .sweepsLimits = true});
        const Report guessed = playtest(level, {.runs = 40, .overtime = 3});
        EXPECT_EQ(swept.wins, guessed.wins);
        for (level.moves = 9; level.moves <= 19; level.moves += 2) {
            const double rate = playtest(level, {.runs = 40}).winRate();
            EXPECT_EQ(swept.winRateWithin(level.moves), rate) << writeLevel(level);
            misjudged += guessed.winRateWithin(level.moves) != rate ? 1 : 0;
        }
    }
    EXPECT_GT(misjudged, 0);
}

}  // namespace
}  // namespace mw::test
