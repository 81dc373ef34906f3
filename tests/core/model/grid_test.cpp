#include <gtest/gtest.h>

#include "core/edit/paint.h"
#include "core/edit/presets.h"
#include "core/formats/level_json.h"

namespace mw {
namespace {

bool sharesItsTokens(const Grid<Token>& layer) {
    const Grid<Token> blank(1, 1);
    return &layer[{0, 0}] == &blank[{0, 0}];
}

TEST(BlankLayers, AWriteReachesNoOtherGrid) {
    const Grid<Token> blank(3, 2);
    Grid<Token> copy = blank;
    copy[{1, 2}] = Token::hole();
    EXPECT_EQ(std::count(blank.begin(), blank.end(), Token{}), 6);
    EXPECT_EQ(std::count(copy.begin(), copy.end(), Token{}), 5);
    EXPECT_NE(copy, blank);
    copy[{1, 2}] = {};
    EXPECT_EQ(copy, blank);
    EXPECT_NE(Grid<Token>(2, 3), blank);
}

TEST(BlankLayers, OneThatIsLargerThanABoardHasAllItsCells) {
    const Grid<Token> ringed(limits::kSide + 2, limits::kSide + 2);
    EXPECT_FALSE(sharesItsTokens(ringed));
    EXPECT_EQ(std::count(ringed.begin(), ringed.end(), Token{}), ringed.width() * ringed.height());
}

TEST(BlankLayers, StaySharedThroughReadingAndPainting) {
    const auto loaded = readLevel(writeLevel(blankLevel(Mode::Swap, 5, 5)));
    ASSERT_TRUE(loaded);
    const Level level = painted(loaded->level, {{1, 1}}, {Layer::Pieces, Token::tile(2)});
    EXPECT_TRUE(sharesItsTokens(level.board.floor));
    EXPECT_TRUE(sharesItsTokens(level.board.cover));
    EXPECT_FALSE(sharesItsTokens(level.board.pieces));
}

}  // namespace
}  // namespace mw
