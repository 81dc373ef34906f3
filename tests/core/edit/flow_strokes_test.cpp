#include "core/edit/flow_strokes.h"

#include "core/edit/block.h"
#include "core/edit/quotas.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {
namespace {

/// A conveyor along the top row, and gravity that runs down the left side and then to the right.
Level flowingLevel() {
    const Level level = withConveyor(levelWith({"? ? ?", "? ? ?", "? ? ?"}), {{0, 0}, {0, 1}, {0, 2}});
    return withGravity(level, {{1, 0}, {2, 0}, {2, 1}});
}

void expectFlow(const Level& level, const std::vector<std::vector<Cell>>& belts, const std::vector<Pull>& gravity) {
    std::vector<std::vector<Cell>> found;
    for (const Conveyor& conveyor : level.board.conveyors) found.push_back(conveyor.cells);
    EXPECT_EQ(found, belts);
    EXPECT_EQ(level.board.gravity, gravity);
    EXPECT_EQ(levelFrom(writeLevel(level)).board, level.board);
}

TEST(FlowStrokes, AStrokeHasNoGapsAndCanBeTakenBack) {
    const Stroke stroke = extended(extended({}, {0, 0}), {1, 2});
    EXPECT_EQ(stroke, (Stroke{{0, 0}, {0, 1}, {1, 1}, {1, 2}}));
    EXPECT_EQ(extended(stroke, {1, 1}), (Stroke{{0, 0}, {0, 1}, {1, 1}}));
}

TEST(FlowStrokes, AConveyorSkipsHolesAndReplacesThoseThatItMeets) {
    Level level = withConveyor(levelWith({"? # ?", "? ? ?"}), {{0, 0}, {0, 1}, {0, 2}, {0, 3}});
    expectFlow(level, {{{0, 0}, {0, 2}}}, {});
    EXPECT_EQ(withConveyor(level, {{0, 0}}), level);
    level = withConveyor(level, {{1, 2}, {0, 2}, {1, 2}});
    expectFlow(level, {{{1, 2}, {0, 2}}}, {});
    expectFlow(withoutConveyors(level, {{0, 2}}), {}, {});
}

TEST(FlowStrokes, GravityFollowsTheStrokeAndStaysSorted) {
    using enum Direction;
    const Level level = withGravity(flowingLevel(), {{2, 1}, {1, 1}, {1, 2}});
    EXPECT_EQ(level.board.gravity,
              (std::vector<Pull>{{{1, 0}, Down}, {{1, 1}, Right}, {{1, 2}, Right}, {{2, 0}, Right}, {{2, 1}, Up}}));
    EXPECT_EQ(gravityAt(level, {2, 1}), Up);
    EXPECT_EQ(gravityAt(withoutGravity(level, {{2, 1}}), {2, 1}), Down);
}

TEST(FlowStrokes, FlipsTurnsCropsMovesAndPastesCarryBoth) {
    using enum Direction;
    const Level level = flowingLevel();
    expectFlow(transformed(level, Transform::FlipLeftRight), {{{0, 2}, {0, 1}, {0, 0}}},
               {{{1, 2}, Down}, {{2, 1}, Left}, {{2, 2}, Left}});
    expectFlow(transformed(level, Transform::RotateRight), {{{0, 2}, {1, 2}, {2, 2}}},
               {{{0, 0}, Down}, {{0, 1}, Left}, {{1, 0}, Down}});
    expectFlow(withoutColumns(level, 0), {{{0, 0}, {0, 1}}}, {{{2, 0}, Right}});
    expectFlow(withoutColumns(level, 0, 2), {}, {});
    const Level tall = resized(level, 3, 4);
    expectFlow(relocated(tall, boxRegion({0, 0}, {1, 2}), {[](Cell cell) {
                             return Cell{cell.row + 2, cell.column};
                         }}),
               {{{2, 0}, {2, 1}, {2, 2}}}, {{{3, 0}, Down}});
    expectFlow(pasted(blankLevel(Mode::Swap, 4, 2), copied(level, boxRegion({0, 0}, {1, 1})), {0, 0}, LayerSet::all(),
                      Symmetry::LeftRight),
               {{{0, 3}, {0, 2}}, {{0, 0}, {0, 1}}}, {{{1, 0}, Down}, {{1, 3}, Down}});
}

TEST(ItemSupply, SpawnersStandAboveTheExitsAndTheQuotaMeetsTheGoal) {
    Level level = levelFrom(R"({"mode": "swap", "elements": [{"name": "nut", "hits": 0, "falls": true, "exits": true}],
        "goals": [{"type": "drop", "target": "nut", "count": 3}],
        "board": {"pieces": ["? nut ?", "? ? ?"], "exits": [{"cell": {"row": 1, "column": 1}}]}})");
    EXPECT_EQ(itemsLacking(level, level.goals[0]), 2);
    level = withItemSupply(level, level.goals[0]);
    ASSERT_EQ(level.board.spawners.size(), 1U);
    EXPECT_EQ(level.board.spawners[0].cell, (Cell{0, 1}));
    EXPECT_EQ(itemsLacking(level, level.goals[0]), 0);
    EXPECT_TRUE(piecesWithoutQuota(level).empty());

    level.goals[0].count = 5;
    EXPECT_EQ(itemsLacking(level, level.goals[0]), 2);
    const Level more = withItemSupply(level, level.goals[0]);
    EXPECT_EQ(more.board, level.board);
    EXPECT_EQ(more.quotas.at(0).total, 5);
}

}  // namespace
}  // namespace mw::editing
