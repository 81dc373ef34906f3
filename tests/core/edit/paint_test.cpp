#include "core/edit/paint.h"

#include "core/edit/goals.h"
#include "core/edit/library.h"
#include "core/edit/presets.h"
#include "core/edit/waves.h"
#include "core/model/footprint.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {

TEST(EditRegion, ALineHasBothEndsAndNoGap) {
    for (const Cell to : boxRegion({-6, -6}, {6, 6})) {
        const Region line = lineRegion({0, 0}, to);
        EXPECT_EQ(std::ssize(line), std::max(std::abs(to.row), std::abs(to.column)) + 1);
        EXPECT_TRUE(holds(line, {0, 0}) && holds(line, to));
        for (const Cell cell : line) {
            const Region around = boxRegion({cell.row - 1, cell.column - 1}, {cell.row + 1, cell.column + 1});
            EXPECT_GE(common(line, around).size(), line.size() == 1 ? 1U : cell == to || cell == Cell{} ? 2U : 3U);
        }
    }
}

TEST(EditRegion, SymmetryIsRightForOddAndEvenSizes) {
    EXPECT_EQ(mirrored({{0, 1}}, Symmetry::LeftRight, Board(3, 3)), (Region{{0, 1}}));
    EXPECT_EQ(mirrored({{0, 1}}, Symmetry::LeftRight, Board(4, 3)), (Region{{0, 1}, {0, 2}}));
    EXPECT_EQ(mirrored({{1, 0}}, Symmetry::Both, Board(4, 3)), (Region{{1, 0}, {1, 3}}));
    EXPECT_EQ(mirrored({{1, 0}}, Symmetry::TopBottom, Board(3, 4)), (Region{{1, 0}, {2, 0}}));
    EXPECT_EQ(mirrored({{0, 1}}, Symmetry::Rotational, Board(5, 4)), (Region{{0, 1}, {3, 3}}));
    EXPECT_EQ(mirrored({{-1, 0}}, Symmetry::Both, Board(5, 4)), Region{});
}

TEST(EditPaint, NothingLiesUnderAHole) {
    const Ink ice{Layer::Floor, findElement({}, "ice")->token()};
    const Level iced = painted(levelWith({"# 1 2"}), boxRegion({0, 0}, {0, 2}), ice);
    EXPECT_EQ(rowsOf(iced, Layer::Floor), Rows{". ice ice"});
    EXPECT_EQ(rowsOf(painted(iced, {{0, 1}}, {.token = Token::hole()}), Layer::Floor), Rows{". . ice"});
    EXPECT_EQ(painted(iced, {{0, 1}}, {.token = Token::hole()}, LayerSet::all().with(Layer::Floor, false)), iced);
}

TEST(EditPaint, ErasingLeavesARandomTileOnlyWhereTheBoardRefills) {
    EXPECT_EQ(rowsOf(erased(levelWith({"1 2"}), {{0, 0}})), Rows{"? 2"});
    EXPECT_EQ(rowsOf(erased(levelWith({"1 2"}, "link"), {{0, 0}})), Rows{". 2"});
}

TEST(EditPaint, ReplacingAcrossLayersTakesTheOldThingAway) {
    const Level level = levelWith({"crate 1 crate"});
    const Level after = replaced(level, {{0, 0}, {0, 1}}, topInk(level.board, {0, 0}),
                                 {Layer::Floor, findElement(level, "ice")->token()});
    EXPECT_EQ(rowsOf(after), Rows{"? 1 crate"});
    EXPECT_EQ(rowsOf(after, Layer::Floor), Rows{"ice . ."});
}

TEST(EditWaves, NeighboursShareAtMostAnEdgeColumn) {
    Enemy enemy = starterEnemy(0);
    enemy.width = 3;
    const Wave wave{.enemies = {enemy}};
    for (enemy.column = 0; enemy.column < 7; ++enemy.column)
        EXPECT_EQ(canStand(wave, enemy, 7), enemy.column >= 2 && enemy.column <= 4) << enemy.column;
    EXPECT_EQ(onFreePlace(wave, enemy, 4)->line, Line::Middle);
}

TEST(EditWaves, AStarterBattleFitsEveryWidth) {
    for (int columns = limits::kEnemyMinWidth; columns <= limits::kSide; ++columns) {
        const Wave wave = starterBattle(columns).waves.at(0);
        for (int index = 0; index < std::ssize(wave.enemies); ++index)
            EXPECT_TRUE(canStand(wave, wave.enemies[index], columns, index)) << columns;
    }
}

TEST(EditGoals, ANewGoalIsOneThatTheLevelLacks) {
    const Level level = withGoalAdded(withGoalAdded(levelWith({"block vase 1"})));
    EXPECT_EQ(level.goals, (std::vector<Goal>{{GoalType::Clear, "vase"}, {GoalType::Collect, "1", 20}}));
    EXPECT_EQ(withGoalType(level, level.goals[0], GoalType::Collect).target, "vase");
}

TEST(EditGoals, ANewGoalAsksForAllThatThePaintedCopiesHold) {
    Level level = blankLevel(Mode::Swap, 4, 4);
    level.elements = libraryElements("cupboard");
    lay(level.board.pieces, {0, 0}, level.elements[0].token());
    EXPECT_EQ(withGoalAdded(level).goals, (std::vector<Goal>{{GoalType::Collect, "cupboard", 8}}));
    lay(level.board.pieces, {2, 2}, level.elements[0].token());
    EXPECT_EQ(withGoalAdded(level).goals, (std::vector<Goal>{{GoalType::Collect, "cupboard", 16}}));
}

}  // namespace mw::editing
