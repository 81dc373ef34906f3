#include <gtest/gtest.h>

#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

const Element kChest{.name = "chest", .hits = 0, .falls = true, .width = 2, .height = 2};
const Element kFuse{.name = "fuse", .layer = Layer::Rider, .timer = 1, .behaviors = {{Trigger::Timer, Deed::Lose}}};

TEST(Behaviors, ALargePieceFallsOnceAllUnderItIsFree) {
    Session session(stillLevelOf(Mode::Blast, {"3 . 5", "chest + 5", "+ + 3", "1 2 4", "1 2 3"}, {kChest}), "3,0");
    EXPECT_EQ(session.rows(), (Rows{"3 . 5", "chest + 5", "+ + 3", ". 2 4", ". 2 3"}));
    session.play("3,1");
    EXPECT_EQ(session.rows(), (Rows{". . 5", ". . 5", "3 . 3", "chest + 4", "+ + 3"}));
}

TEST(Behaviors, ALoopEndsAtTheCapWhichEachTurnHasAnew) {
    const Element bell{
        .name = "bell",
        .hits = 0,
        .hitByClearBeside = true,
        .behaviors = {{Trigger::Hit, Deed::Collect}, {.on = Trigger::Hit, .area = Reach::Self, .target = "bell"}}};
    Level level = stillLevelOf(Mode::Blast, {"1 1 bell 2 2"}, {bell});
    level.goals = {{GoalType::Collect, "bell", 3 * limits::kTriggers}};
    Session session(level, "0,0");
    EXPECT_EQ(session.now().goals[0].remaining, 2 * limits::kTriggers);
    session.play("0,3");
    EXPECT_EQ(session.now().goals[0].remaining, limits::kTriggers);
}

TEST(Behaviors, AWinBeatsATimer) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2+fuse 3 3"}, {kFuse});
    level.goals = {{GoalType::Collect, "1", 2}};
    EXPECT_EQ(Session(level, "0,0").now().status, Status::Won);
    EXPECT_EQ(Session(level, "0,3").now().loss, Loss::Timer);

    level.elements[0].behaviors.push_back({Trigger::Timer, Deed::Collect});
    level.goals = {{GoalType::Collect, "fuse", 1}};
    EXPECT_EQ(Session(level, "0,3").now().status, Status::Won);
}

TEST(Behaviors, ATimerDoesNotCountInTheTurnThatSetsIt) {
    const Element egg{.name = "egg", .hitByClearBeside = true, .leaves = "4+fuse:timer=3"};
    Session session(stillLevelOf(Mode::Blast, {"1 1 egg 2 2 3 3"}, {egg, kFuse}), "0,0");
    EXPECT_EQ(session.rows(), Rows{". . 4+fuse:timer=3 2 2 3 3"});
    session.play("0,3");
    EXPECT_EQ(session.rows(), Rows{". . 4+fuse:timer=2/3 . . 3 3"});
}

TEST(Behaviors, ARiderSparesItsOwnTile) {
    Element spark = kFuse;
    spark.behaviors = {{Trigger::Timer, Deed::Hit, Reach::Row}};
    EXPECT_EQ(Session(stillLevelOf(Mode::Blast, {"1 1 2+fuse 3 4"}, {spark}), "0,0").rows(), Rows{". . 2+fuse . ."});
}

TEST(Behaviors, AHitBeforeTheFirstRoundScoresAsInIt) {
    const Element item{.name = "item", .hits = 0, .falls = true, .exits = true, .behaviors = {{Trigger::Exit}}};
    const Session session(stillLevelOf(Mode::Blast, {"item 1 2 2"}, {item}));
    EXPECT_EQ(session.rows(), Rows{". . 2 2"});
    EXPECT_EQ(session.now().score, session.level.rules.tileScore);
}

TEST(Behaviors, AFloorThatSpreadsCanWinOnTheLastMove) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2"}, {{.name = "moss", .layer = Layer::Floor, .spreads = true}});
    draw(level, {"moss moss ."}, Layer::Floor);
    level.goals = {{GoalType::Cover, "moss"}};
    level.moves = 1;
    EXPECT_EQ(Session(level, "0,0").now().status, Status::Won);
}

}  // namespace
}  // namespace mw::test
