#include <gtest/gtest.h>

#include "core/analysis/playtest.h"
#include "core/model/footprint.h"
#include "core/model/token_text.h"
#include "tests/core/analysis/problem_codes.h"

namespace mw::test {
namespace {

const Element kLockedChest{.name = "chest", .layer = Layer::Cover, .hits = 2, .pins = true};
const Element kKey{.name = "key", .layer = Layer::Rider, .behaviors = {{.area = Reach::Whole, .target = "chest"}}};
const Element kLongFuse{.name = "fuse", .layer = Layer::Rider, .timer = 9, .behaviors = {{Trigger::Timer, Deed::Lose}}};

void paintToken(Level& level, Cell cell, const char* text) {
    const Token token = productOf(text, level);
    lay(level.board.layer(layerOfText(text, level)), cell, token);
}

TEST(MechanicProblems, AChestNeedsAKeyForEachHit) {
    Level level = soundLevel();
    level.elements = {kLockedChest, kKey};
    level.goals = {{GoalType::Clear, "chest"}};
    paintToken(level, {5, 0}, "chest");
    for (const int column : {2, 3}) {
        EXPECT_EQ(codesOf(level), (Codes{"goal-unreachable!", "unhittable"}));
        EXPECT_NE(findProblems(level).at(1).fix.find("\"key\""), std::string::npos);
        paintToken(level, {3, column}, "?+key");
    }
    EXPECT_EQ(codesOf(level), Codes{});
}

TEST(MechanicProblems, AHoleCutsALargeElement) {
    Level level = soundLevel();
    paintToken(level, {4, 0}, "crate:width=2:height=2");
    EXPECT_EQ(codesOf(level), Codes{});
    level.board.pieces[{5, 1}] = Token::hole();
    EXPECT_EQ(codesOf(level), Codes{"cut-by-hole!"});
}

TEST(MechanicProblems, AFuseIsTooShortToReach) {
    Level level = soundLevel();
    level.elements = {kLongFuse};
    level.goals = {{GoalType::Score, "", 100'000}};
    paintToken(level, {5, 0}, "8+fuse:timer=1");
    paintToken(level, {5, 5}, "8+fuse:timer=1");
    paintToken(level, {0, 0}, "?+fuse");
    ASSERT_EQ(codesOf(level, true), Codes{"short-fuse"});
    EXPECT_EQ(findProblems(level).at(0).cells, (std::vector<Cell>{{5, 0}, {5, 5}}));
}

TEST(MechanicProblems, OfBehaviors) {
    Level level = soundLevel();
    for (const auto& [behavior, code] :
         std::vector<std::pair<Behavior, std::string>>{{{.target = "ghost"}, "names-nothing!"},
                                                       {{.deed = Deed::Become, .piece = "ghost"}, "names-nothing!"},
                                                       {{.deed = Deed::Place}, "names-nothing!"},
                                                       {{.on = Trigger::Timer}, "idle-behavior"},
                                                       {{.on = Trigger::Exit}, "idle-behavior"}}) {
        level.elements = {{.name = "own", .hitByClearBeside = true, .behaviors = {behavior}}};
        paintToken(level, {5, 0}, "own");
        EXPECT_EQ(codesOf(level), Codes{code});
    }
}

TEST(MechanicProblems, OfBoards) {
    Level level = soundLevel();
    level.board.conveyors = {{{{0, 0}, {0, 1}}}, {{{0, 1}, {0, 2}}}};
    level.quotas = {{"vase"}};
    level.deal = Dealing::Pool;
    EXPECT_EQ(codesOf(level), (Codes{"conveyor-broken!", "idle-quota", "no-seeds"}));

    level = soundLevel();
    level.board.gravity = {{{4, 1}, Direction::Left}, {{5, 0}, Direction::Right}, {{5, 1}, Direction::Up}};
    EXPECT_EQ(codesOf(level).at(0), "gravity-loop!");

    level = blankLevel(Mode::Link, 6, 6);
    level.board.conveyors = {{{{0, 0}, {0, 1}}}};
    level.boosters = {{BoosterType::Hammer}, {BoosterType::Shuffle}};
    EXPECT_EQ(codesOf(level), (Codes{"not-in-mode!", "not-in-mode!"}));
}

TEST(MechanicProblems, OfGoals) {
    Level level = soundLevel();
    level.elements = {{.name = "nut", .hits = 0, .falls = true, .exits = true},
                      {.name = "jam", .layer = Layer::Floor, .hits = 0, .coats = true}};
    level.board.spawners = {{{0, 0}, {{Token::random()}, {level.elements[0].token()}}}};
    level.quotas = {{.piece = "nut", .total = 3}};
    level.colorWeights = {1, 0};
    for (const Goal& goal : std::vector<Goal>{{GoalType::Drop, "nut", 4},
                                              {GoalType::Collect, "2", 1},
                                              {GoalType::Cover, "jam"},
                                              {GoalType::Collect, "flyer+bomb", 1}}) {
        level.goals = {goal};
        EXPECT_EQ(codesOf(level), Codes{"goal-unreachable!"}) << goal.target;
    }
    paintToken(level, {2, 2}, "jam");
    level.goals = {{GoalType::Drop, "nut", 3}, {GoalType::Cover, "jam"}, {GoalType::Collect, "line+bomb", 9}};
    EXPECT_EQ(codesOf(level), Codes{});
}

TEST(Bots, GoForAFuseBeforeItRunsOut) {
    Level level = blankLevel(Mode::Swap, 7, 7);
    level.colors = 5;
    level.moves = 8;
    level.elements = {kLongFuse};
    level.goals = {{GoalType::Score, "", 100'000}};
    paintToken(level, {3, 3}, "?+fuse:timer=6");
    const auto timeouts = [&](BotKind bot) { return playtest(level, {.bot = bot, .runs = 100}).timeouts; };
    EXPECT_LT(3 * timeouts(BotKind::Greedy), timeouts(BotKind::Random));
}

}  // namespace
}  // namespace mw::test
