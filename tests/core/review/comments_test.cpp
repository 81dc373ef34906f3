#include "core/edit/comments.h"

#include <gtest/gtest.h>

#include "core/edit/block.h"
#include "core/formats/game_export.h"
#include "core/formats/level_json.h"
#include "core/model/replay.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Level uncommented() {
    return levelOf(Mode::Swap, {"1 2 3", "4 5 crate"});
}

Level commented() {
    return withComment(uncommented(), {1, 2}, "Two hits?\n\"Maybe\"");
}

Level withCommentsValue(const std::string& value) {
    return readLevel(R"({"version": 1, "mode": "swap", "board": {"pieces": ["?"]}, "cellComments": )" + value + '}')
        ->level;
}

TEST(CellComments, AreSavedAndChangeNoGame) {
    EXPECT_TRUE(readLevel(writeLevel(commented()))->level == commented());
    EXPECT_EQ(writeLevel(commented()).find("requires"), std::string::npos);
    EXPECT_EQ(fingerprint(commented()), fingerprint(uncommented()));
    EXPECT_EQ(writeGameExport(commented()), writeGameExport(uncommented()));
    EXPECT_TRUE(withComment(commented(), {1, 2}, "") == uncommented());
}

TEST(CellComments, LeaveAStudiosOwnKeyAlone) {
    for (const char* value : {"7", "[]", R"(["a"])", R"({"0,0":"a"})", R"([{"cell":[0,0],"text":"a"}])",
                              R"([{"cell":{"column":0,"row":99},"text":"a"}])"}) {
        const Level level = withCommentsValue(value);
        EXPECT_TRUE(level.comments.empty());
        EXPECT_EQ(level.extras, (Extras{{"cellComments", value}}));
        const Level both = withComment(level, {}, "ours");
        EXPECT_TRUE(readLevel(writeLevel(both))->level == both) << writeLevel(both);
    }
}

TEST(CellComments, OutlastACropByTheFirstRelease) {
    const Level level = withCommentsValue(R"([{"cell": {"row": 5, "column": 5}, "text": "a", "by": "me"}])");
    EXPECT_EQ(commentAt(transformed(level, Transform::FlipLeftRight), {5, 5}), "a");
    EXPECT_EQ(withComment(level, {5, 5}, "b").comments[0].extras, level.comments[0].extras);
    EXPECT_TRUE(withComment(level, {5, 5}, "").comments.empty());
}

TEST(CellComments, FollowTheirCell) {
    EXPECT_EQ(commentedCells(transformed(commented(), Transform::FlipLeftRight)), (Region{{1, 0}}));
    EXPECT_EQ(commentedCells(transformed(commented(), Transform::RotateRight)), (Region{{2, 0}}));
    EXPECT_EQ(commentedCells(withRowInserted(commented(), 0)), (Region{{2, 2}}));
    EXPECT_EQ(commentedCells(resized(commented(), 1, 1, Anchor::End, Anchor::End)), (Region{{0, 0}}));
    EXPECT_EQ(commentedCells(withoutColumns(commented(), 2)), Region());
    EXPECT_EQ(commentedCells(relocated(commented(), {{1, 2}}, {[](Cell) { return Cell{0, 1}; }})), (Region{{0, 1}}));
}

TEST(CellComments, AreNeitherErasedNorPasted) {
    const Region all = commented().board.pieces.cells();
    EXPECT_EQ(erased(commented(), all).comments, commented().comments);
    EXPECT_EQ(pasted(commented(), copied(uncommented(), all), {}).comments, commented().comments);
    EXPECT_TRUE(pasted(uncommented(), copied(commented(), all), {}).comments.empty());
}

TEST(CellComments, StopAtTheLimit) {
    Level level = blankLevel(Mode::Swap, limits::kSide, limits::kSide);
    for (const Cell cell : Bounds{{}, 15, 15}.cells()) level = withComment(std::move(level), cell, "a");
    EXPECT_EQ(std::ssize(readLevel(writeLevel(level))->level.comments), limits::kComments);
    EXPECT_EQ(commentAt(withComment(level, {}, "b"), {}), "b");
}

}  // namespace
}  // namespace mw::test
