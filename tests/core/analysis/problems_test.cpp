#include "core/analysis/problems.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "core/analysis/flow.h"
#include "core/analysis/playtest.h"
#include "core/formats/level_json.h"
#include "tests/core/analysis/problem_codes.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

Token elementToken(const char* name) {
    return findElement(Level{}, name)->token();
}

TEST(Problems, ASoundLevelHasNone) {
    EXPECT_EQ(codesOf(soundLevel(), true), Codes{});
    EXPECT_EQ(codesOf(blankLevel(Mode::Link, 6, 6)), Codes{});
    EXPECT_EQ(codesOf(levelFrom("tests/data/levels/garden.json"), true), Codes{});
}

TEST(Problems, OfTheOpening) {
    Level level = soundLevel();
    for (const int column : {1, 2, 3}) level.board.pieces[{0, column}] = Token::tile(8);
    EXPECT_EQ(codesOf(level), Codes{"ready-match"});
    EXPECT_EQ(findProblems(level).at(0).cells, (std::vector<Cell>{{0, 1}, {0, 2}, {0, 3}}));
    draw(level, {"1 2", "3 4"});
    EXPECT_EQ(codesOf(level), Codes{"no-move!"});
    draw(level, {"1 2 3 4", "3 4 1 2", "1 2 3 4"});
    EXPECT_EQ(codesOf(level), Codes{"opening-shuffle"});
    draw(level, {"1 1 2 1", "3 4 5 2"});
    level.script.moves = {moveOf("0,0-1,0")};
    EXPECT_EQ(codesOf(level), Codes{"forced-move!"});
}

TEST(Problems, OfGoals) {
    Level level = soundLevel();
    level.board.pieces[{5, 0}] = elementToken("crate");
    level.board.pieces[{5, 5}] = elementToken("block");
    for (const Goal& goal : std::vector<Goal>{{GoalType::Collect, "6", 1},
                                              {GoalType::Collect, "crate", 2},
                                              {GoalType::Collect, "flyer", 1},
                                              {GoalType::Collect, "nothing", 1},
                                              {GoalType::Clear, "block"},
                                              {GoalType::Clear, "tiles"},
                                              {GoalType::Drop, "crate"}}) {
        level.goals = {goal};
        EXPECT_EQ(codesOf(level), Codes{"goal-unreachable!"}) << goal.target;
    }
    level.goals = {{GoalType::Collect, "5", 900},
                   {GoalType::Clear, "crate"},
                   {GoalType::Collect, "bomb", 3},
                   {GoalType::Clear, "ice"}};
    EXPECT_EQ(codesOf(level), Codes{"goal-empty"});
    level.goals.clear();
    EXPECT_EQ(codesOf(level), Codes{"no-goal"});
    level.moves = 0;
    EXPECT_EQ(codesOf(level), Codes{"endless"});
}

TEST(Problems, OfAnItemWithNoWayOut) {
    Level level = soundLevel(Mode::Blast);
    level.elements = {{.name = "key", .hits = 0, .falls = true, .exits = true}};
    level.board.pieces[{0, 0}] = level.elements[0].token();
    level.goals = {{GoalType::Drop, "key"}};
    EXPECT_EQ(codesOf(level), Codes{});
    level.board.exits = {{{5, 3}}};
    EXPECT_EQ(codesOf(level), Codes{"goal-unreachable!"});
}

TEST(Problems, OfTheBoard) {
    Level level = soundLevel();
    level.rules.specials = level.rules.slide = false;
    level.board.pieces[{4, 0}] = elementToken("crate");
    EXPECT_EQ(codesOf(level), Codes{});
    level.board.pieces[{4, 0}] = elementToken("stone");
    EXPECT_EQ(codesOf(level), (Codes{"never-refilled", "unhittable"}));
    EXPECT_EQ(findProblems(level).at(0).cells, (std::vector<Cell>{{5, 0}}));
    level = soundLevel();
    level.board.portals = {{Cell{5, 0}, std::nullopt}};
    EXPECT_EQ(codesOf(level), Codes{"portal-unpaired!"});
    level.board.portals = {{Cell{5, 0}, Cell{3, 0}}};
    EXPECT_EQ(codesOf(level), Codes{"portal-loop!"});
}

TEST(Problems, OfBattles) {
    Level level = blankLevel(Mode::Battle, 7, 5);
    level.battle.heroes.resize(1);
    EXPECT_EQ(codesOf(level), Codes{"no-enemies!"});
    level.battle.waves = {{{{{}, Line::Near, 0, 3}, {{}, Line::Near, 2, 3}, {{}, Line::Far, 0, 5}}}};
    EXPECT_EQ(codesOf(level), Codes{});
    level.battle.waves[0].enemies[1].column = 1;
    EXPECT_EQ(codesOf(level), Codes{"enemy-overlap!"});
    level.battle.waves[0].enemies[1].column = 5;
    EXPECT_EQ(codesOf(level), Codes{"enemy-off-board!"});
}

TEST(Problems, OfLinkBoards) {
    EXPECT_EQ(codesOf(levelOf(Mode::Link, {"1 1 2"})), Codes{"no-partner!"});
    EXPECT_EQ(codesOf(levelOf(Mode::Link, {"1 1 2 ?"})), Codes{});
    EXPECT_EQ(codesOf(levelOf(Mode::Link, {"? ? ?"})), Codes{"no-partner!"});
    EXPECT_EQ(codesOf(levelOf(Mode::Link, {"1 2", "2 1", "3 3"})), Codes{"unsolvable!"});
}

TEST(Problems, OfLevelsThatCannotBeWon) {
    for (const auto& [name, code] : {std::pair{"huge-score", "goal-unmet"},
                                     {"ice-on-an-island", "goal-unreachable!"},
                                     {"item-falls-past-its-exit", "goal-stalled"},
                                     {"item-over-blocks", "goal-unreachable!"},
                                     {"item-that-blast-cannot-swap", "goal-unreachable!"},
                                     {"more-hits-than-moves", "goal-unreachable!"},
                                     {"rainbow-on-4x4", "goal-unreachable!"}})
        EXPECT_EQ(codesOf(levelFrom(std::string("tests/data/unwinnable/") + name + ".json"), true).at(0), code) << name;
}

TEST(Problems, OfAnItemThatCannotMove) {
    Level level = soundLevel();
    level.elements = {{.name = "key", .hits = 0, .exits = true}};
    level.board.pieces[{0, 0}] = level.elements[0].token();
    EXPECT_EQ(codesOf(level), Codes{"stuck-item"});
    level.goals = {{GoalType::Drop}};
    EXPECT_EQ(codesOf(level), Codes{"goal-unreachable!"});
    level.elements[0].swappable = true;
    EXPECT_EQ(codesOf(level), Codes{});
}

TEST(Problems, OfAnEnemyThatNoTileCanHit) {
    Level level = levelOf(Mode::Battle, {"? ? ? ? # #", "? ? ? ? # #", "? ? ? ? # #"});
    level.battle.heroes.resize(1);
    level.battle.waves = {{{{{}, Line::Near, 4, 2}}}};
    EXPECT_EQ(codesOf(level), Codes{"enemy-unreachable!"});
    level.battle.heroes[0].skill = Skill{.effects = {{}}};
    EXPECT_EQ(codesOf(level), Codes{"enemy-unreachable"});
}

TEST(Problems, ALevelThatCanBeWonAnotherWayGetsOnlyWarnings) {
    Level level = levelOf(Mode::Link, {"1 1 2 3"});
    level.goals = {{GoalType::Collect, "1", 2}};
    EXPECT_EQ(codesOf(level, true), (Codes{"no-partner", "no-partner"}));
    draw(level, {"1 1 2 2"});
    level.goals = {{GoalType::Collect, "1", 4}};
    EXPECT_EQ(codesOf(level, true), Codes{"goal-unreachable"});

    Level battle = blankLevel(Mode::Battle, 7, 5);
    battle.battle.heroes.resize(1);
    battle.battle.waves = {{{{{.health = 1}, Line::Near, 0, 5}}}};
    battle.goals = {{GoalType::Collect, "2", 60}};
    EXPECT_EQ(codesOf(battle, true), Codes{"goal-optional"});
}

TEST(Problems, NoLevelWithAnErrorIsEverWon) {
    // These say that a part is malformed, not that the level cannot be won.
    const Codes malformed{"portal-unpaired!", "portal-loop!",     "enemy-overlap!", "enemy-off-board!",
                          "cut-by-hole!",     "conveyor-broken!", "gravity-loop!"};
    Random random(17);
    int claims = 0;
    for (int trial = 0; trial < 1'600; ++trial) {
        Level level = wildLevel(kModes[trial % 4], random);
        if (level.board.width() * level.board.height() > 64) continue;
        level.moves = 1 + random.below(trial % 3 == 0 ? 3 : 40);
        level.start.clear();  // What a player brings is no part of the level.
        const Codes codes = codesOf(level);
        const auto isFatal = [&](const std::string& code) {
            return code.ends_with('!') && std::count(malformed.begin(), malformed.end(), code) == 0;
        };
        if (std::none_of(codes.begin(), codes.end(), isFatal)) continue;
        ++claims;
        for (const BotKind bot : {BotKind::Greedy, BotKind::Random})
            ASSERT_EQ(playtest(level, {.bot = bot, .runs = 8, .threads = 1}).wins, 0)
                << testing::PrintToString(codes) << writeLevel(level);
    }
    EXPECT_GT(claims, 200);
}

TEST(Goals, ADropGoalWithoutATargetCountsAnyItem) {
    const Element key{.name = "key", .hits = 0, .falls = true, .exits = true};
    const Element nut{.name = "nut", .hits = 0, .falls = true, .exits = true};
    Level level = stillLevelOf(Mode::Blast, {"key nut", "1 2", "1 2"}, {key, nut});
    level.goals = {{GoalType::Drop}};
    EXPECT_EQ(Session(level, "1,0").now().goals[0], (GoalProgress{1, 2}));
    EXPECT_EQ(Session(level, "1,0 1,1").now().status, Status::Won);
}

TEST(FlowMap, ShowsWhereEachCellIsFedFrom) {
    Level level = levelOf(Mode::Swap, {"?+bomb crate # ? block", "? ? # # #", "# # # # ?", "# # ? # #"});
    level.board.portals = {{Cell{1, 0}, Cell{3, 2}}};
    const Grid<CellFlow> flow = traceFlow(level);
    const auto expectFed = [&](Cell cell, CellFlow::Feed feed, const std::vector<Cell>& from, CellFlow::Refill refill) {
        EXPECT_EQ(std::tie(flow[cell].feed, flow[cell].from, flow[cell].refill), std::tie(feed, from, refill))
            << toText(cell);
    };
    expectFed({0, 0}, CellFlow::Feed::Source, {}, CellFlow::Refill::Now);
    expectFed({1, 0}, CellFlow::Feed::Fall, {{0, 0}}, CellFlow::Refill::Now);
    expectFed({1, 1}, CellFlow::Feed::Slide, {{0, 0}}, CellFlow::Refill::Now);
    expectFed({3, 2}, CellFlow::Feed::Portal, {{1, 0}}, CellFlow::Refill::Now);
    expectFed({0, 1}, CellFlow::Feed::Nothing, {}, CellFlow::Refill::Later);
    expectFed({2, 4}, CellFlow::Feed::Nothing, {}, CellFlow::Refill::Never);
}

}  // namespace
}  // namespace mw::test
