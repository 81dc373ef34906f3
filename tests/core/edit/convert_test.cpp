#include "core/edit/convert.h"

#include "core/edit/block.h"
#include "core/edit/elements.h"
#include "core/edit/presets.h"
#include "core/modes/game.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {

TEST(EditMode, OwnRulesStayWhereTheyMeanTheSameAndTheRestAreNamed) {
    Level level = levelWith({"1 2"});
    level.rules.gravity = Direction::Up;
    level.rules.tileScore = 7;
    level.rules.lineAt = 6;
    level.script.moves = {Move::pair({0, 0}, {0, 1})};
    Rules expected = defaultRules(Mode::Blast);
    expected.gravity = Direction::Up;
    expected.tileScore = 7;
    EXPECT_EQ(withMode(level, Mode::Blast).rules, expected);
    EXPECT_EQ(lostInMode(level, Mode::Blast), (Rows{"the rule \"Line from\"", "the forced moves"}));
    EXPECT_EQ(withMode(withMode(level, Mode::Battle), Mode::Swap), level);
    EXPECT_EQ(lostInMode(level, Mode::Battle), Rows{});
    EXPECT_EQ(lostInMode(levelWith({"1+bomb 2"}), Mode::Link).size(), 1U);
}

TEST(EditMode, WavesOutlastAnotherModeAndASave) {
    Level level = presetLevel(Preset::Battle);
    level.battle.waves.push_back(level.battle.waves.front());
    for (const Mode mode : {Mode::Swap, Mode::Blast, Mode::Link})
        EXPECT_EQ(withMode(levelFrom(writeLevel(withMode(level, mode))), Mode::Battle).battle, level.battle);
}

TEST(EditStep, ANewLevelHasWhatIsLeftOfTheGame) {
    Level level = levelFrom(R"({"mode": "blast", "moves": 5, "seconds": 30, "stars": [10, 100, 200],
        "rules": {"refill": false}, "goals": [{"type": "collect", "target": "1", "count": 5},
        {"type": "collect", "target": "1", "count": 2}, {"type": "score", "count": 70}, {"type": "clear", "target": "2"}],
        "board": {"pieces": ["1 1 2 2 1 1 1"]}})");
    Game game(level, 0);
    ASSERT_FALSE(game.play(game.legalMoves().front()));
    ASSERT_EQ(game.score(), 20);
    level = startingFrom(level, game.snapshot());
    EXPECT_EQ(level.moves, 4);
    EXPECT_EQ(level.seconds, 27);
    EXPECT_EQ(level.stars, (std::array{1, 80, 180}));
    EXPECT_EQ(level.goals,
              (std::vector<Goal>{{GoalType::Collect, "1", 3}, {GoalType::Score, "", 50}, {GoalType::Clear, "2"}}));
}

TEST(EditStep, ANewBattleHasTheLivingEnemiesAsTheyStand) {
    Level level = presetLevel(Preset::Battle);
    level.battle.waves.assign(3, starterBattle(7).waves.front());
    Snapshot now = Game(level, 0).snapshot();
    now.battle = {.wave = 1, .enemies = {{.health = 0}, {.health = 12}, {.health = 0}}};
    const std::vector<Wave> waves = startingFrom(level, now).battle.waves;
    ASSERT_EQ(waves.size(), 2U);
    ASSERT_EQ(waves[0].enemies.size(), 1U);
    EXPECT_EQ(waves[0].enemies[0].health, 12);
    EXPECT_EQ(waves[1], level.battle.waves[2]);
}

TEST(EditBlock, AnElementWhoseNameIsTakenOnAnotherLayerGetsANumber) {
    const Level source =
        levelFrom(R"({"mode": "swap", "elements": [{"name": "moss"}, {"name": "pot", "leaves": "moss"}],
        "board": {"pieces": ["moss pot"], "floor": ["ice ."]}})");
    const Level target = levelFrom(R"({"mode": "swap", "elements": [{"name": "moss", "layer": "floor"},
        {"name": "moss2", "layer": "cover"}, {"name": "ice"}], "board": {"pieces": ["1 2 3 ice"]}})");
    const Block block = copied(source, {{0, 0}, {0, 1}});
    const Level once = pasted(target, block, {0, 0});
    EXPECT_EQ(rowsOf(once), Rows{"moss3 pot 3 ice"});
    EXPECT_EQ(rowsOf(once, Layer::Floor), Rows{"ice2 . . ."});
    EXPECT_EQ(findElement(once, "pot")->leaves, "moss3");
    EXPECT_EQ(pasted(once, block, {0, 1}).elements, once.elements);
    EXPECT_EQ(levelFrom(writeLevel(once)), once);
}

TEST(EditBlock, ElementsComeAlongUntilTheLevelIsFull) {
    Level source = levelWith({"1"});
    source.elements = {{.name = "pot"}};
    source.board.pieces[Cell{}] = source.elements[0].token();
    const Block block = copied(source, {{0, 0}});
    Level target = levelWith({"1"});
    while (hasRoomForElement(target)) target.elements.push_back({.name = freeElementName(target, "box")});
    EXPECT_EQ(elementsWithoutRoom(target, block), Rows{"pot"});
    target.elements.pop_back();
    EXPECT_EQ(elementsWithoutRoom(target, block), Rows{});
    EXPECT_EQ(rowsOf(pasted(target, block, {})), Rows{"pot"});
}

}  // namespace mw::editing
