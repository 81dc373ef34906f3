#include "core/edit/reshape.h"

#include <random>

#include "core/edit/block.h"
#include "core/edit/convert.h"
#include "core/edit/goals.h"
#include "core/edit/presets.h"
#include "core/modes/game.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {
namespace {

Level furnishedLevel() {
    Level level = levelWith({"1 2+row crate:3 #", "3 rainbow ? vase", "4 5 . 1"});
    level.elements.push_back({.name = "moss", .layer = Layer::Floor, .hitByClearOn = true});
    level.board.floor[{0, 1}] = level.elements[0].token();
    level.board.walls = {{{0, 0}, Direction::Right}, {{1, 1}, Direction::Down}};
    level.board.portals = {{Cell{2, 0}, Cell{1, 2}}};
    level.board.spawners = {{{0, 1}, {{Token::tile(2), 3}}}};
    level.board.exits = {{{2, 3}}};
    level.script.moves = {Move::pair({2, 0}, {2, 1})};
    return level;
}

}  // namespace

TEST(EditReshape, ResizingKeepsTheAnchoredSide) {
    const Level level = levelWith({"1 2 3"});
    EXPECT_EQ(rowsOf(resized(level, 2, 2)), (Rows{"1 2", "? ?"}));
    EXPECT_EQ(rowsOf(resized(level, 2, 2, Anchor::End, Anchor::End)), (Rows{"? ?", "2 3"}));
    EXPECT_EQ(rowsOf(resized(level, 5, 1, Anchor::Middle)), Rows{"? 1 2 3 ?"});
    EXPECT_EQ(resized(resized(level, 4, 1, Anchor::Middle), 3, 1, Anchor::Middle), level);
    EXPECT_EQ(withoutRows(level, 0), level);
}

TEST(EditReshape, FixturesAndTheScriptGoAlong) {
    const Level level = furnishedLevel();
    const Level wider = withColumnInserted(level, 0);
    EXPECT_EQ(wider.board.portals, (std::vector<Portal>{{Cell{2, 1}, Cell{1, 3}}}));
    EXPECT_EQ(wider.script.moves, std::vector{Move::pair({2, 1}, {2, 2})});
    EXPECT_EQ(withoutColumns(wider, 0), level);
    EXPECT_TRUE(withoutRows(level, 2).board.portals.empty());
}

TEST(EditReshape, OppositeTransformsCancel) {
    const Level level = furnishedLevel();
    const Level turned = transformed(level, Transform::RotateRight);
    EXPECT_EQ(rowsOf(turned), (Rows{"4 3 1", "5 rainbow 2+column", ". ? crate:3", "1 vase #"}));
    EXPECT_EQ(transformed(turned, Transform::RotateLeft), level);
    for (const Transform flip : {Transform::FlipLeftRight, Transform::FlipTopBottom})
        EXPECT_EQ(transformed(transformed(level, flip), flip), level);
}

TEST(EditReshape, EnemiesStayOverANarrowedBoard) {
    const Level level = resized(presetLevel(Preset::Battle), 3, 5);
    ASSERT_EQ(level.battle.waves.at(0).enemies.size(), 3U);
    for (const Enemy& enemy : level.battle.waves[0].enemies) EXPECT_LE(enemy.column + enemy.width, 3);
}

TEST(EditBlock, APastedBlockBringsItsElementsAndFixtures) {
    const Level level = pasted(levelWith({"5 5 5"}), copied(furnishedLevel(), {{0, 0}, {0, 1}}), {0, 1});
    EXPECT_EQ(rowsOf(level), Rows{"5 1 2+row"});
    EXPECT_EQ(rowsOf(level, Layer::Floor), Rows{". . moss"});
    EXPECT_NE(findElement(level, "moss"), nullptr);
    EXPECT_EQ(level.board.walls, (std::vector<Wall>{{{0, 1}, Direction::Right}}));
}

TEST(EditBlock, ATableReadsBackWithItsGaps) {
    const Level level = furnishedLevel();
    const Block block = copied(level, {{0, 1}, {0, 2}, {1, 2}});
    EXPECT_EQ(toTable(block), "2+row|moss\tcrate:3\n\t?\n");
    const Result<Block> read = parseTable(toTable(block), level);
    ASSERT_TRUE(read);
    EXPECT_EQ(read->cells, block.cells);
    EXPECT_EQ(toTable(*read), toTable(block));
    EXPECT_FALSE(parseTable(" \n", level));
    EXPECT_FALSE(parseTable(std::string(limits::kSide, '\t') + "1", level));
}

/// Whatever the editor can make must be saved, or work would be lost.
TEST(EditAny, EveryResultIsALevelThatReadsBackAndPlays) {
    std::mt19937 random(5);
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    Level level;
    for (int turn = 0; turn < 3'000; ++turn) {
        if (turn % 25 == 0) level = furnishedLevel();
        const Cell cell{below(level.board.height()), below(level.board.width())};
        const Cell other{below(level.board.height()), below(level.board.width())};
        const Region region = boxRegion(cell, other);
        const auto transform = static_cast<Transform>(below(4));
        const int size = 1 + below(6);
        const int edit = below(10);
        switch (edit) {
        case 0: level = withMode(level, static_cast<Mode>(below(4))); break;
        case 1: level = resized(level, size, 1 + below(6), Anchor::Middle, Anchor::End); break;
        case 2: level = transformed(level, transform); break;
        case 3: level = withoutColumns(withRowInserted(level, cell.row), cell.column); break;
        case 4: level = pasted(level, copied(furnishedLevel(), boxRegion({0, 0}, {2, 3})), cell); break;
        case 5:
            level =
                pasted(level, transformed(copied(level, region), transform), other, LayerSet::all(), Symmetry::Both);
            break;
        case 6: level = painted(level, region, {.token = size < 3 ? Token::hole() : Token::tile(size * 10)}); break;
        case 7: level = withGoalAdded(level); break;
        case 8: level = peeled(level, region); break;
        default: level = relocated(level, region, transformInPlace(region, transform, level.board));
        }
        const std::string text = writeLevel(level);
        const Result<LoadedLevel> read = readLevel(text);
        ASSERT_TRUE(read) << "edit " << edit << ": " << read.error().message << '\n' << text;
        ASSERT_EQ(read->level, level) << "edit " << edit << '\n' << text;
        ASSERT_EQ(Game(level, 1).start().board.width(), level.board.width());
    }
}

}  // namespace mw::editing
