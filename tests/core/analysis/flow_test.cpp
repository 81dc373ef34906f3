#include "core/analysis/flow.h"

#include <gtest/gtest.h>

#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

std::string cellsWith(const Level& level, bool CellFlow::*flag) {
    std::string marks;
    for (const CellFlow& cell : traceFlow(level)) marks += cell.*flag ? 'x' : '.';
    return marks;
}

TEST(TracedFlow, HolesAndWhatStaysPutTakeNoPieces) {
    Level level = levelOf(Mode::Swap, {"1 # crate . 2 3"});
    level.board.cover[{0, 4}] = findElement(level, "chain")->token();
    EXPECT_EQ(cellsWith(level, &CellFlow::takesPieces), "x..x.x");
}

TEST(TracedFlow, OnlyALevelWithNewPiecesWantsRefills) {
    Level level = levelOf(Mode::Swap, {"1 crate 2"});
    level.rules.refill = true;
    EXPECT_EQ(cellsWith(level, &CellFlow::wantsRefill), "x.x");
    level.rules.refill = false;
    EXPECT_EQ(cellsWith(level, &CellFlow::wantsRefill), "...");
    level.board.spawners.push_back({.cell = {0, 0}});
    EXPECT_EQ(cellsWith(level, &CellFlow::wantsRefill), "x.x");
    level.mode = Mode::Link;
    level.rules.refill = true;
    EXPECT_EQ(cellsWith(level, &CellFlow::wantsRefill), "...");
}

}  // namespace
}  // namespace mw::test
