#include "core/edit/place_fixtures.h"

#include "core/edit/paint.h"
#include "tests/core/edit/boards.h"

namespace mw::editing {
namespace {

TEST(PlaceFixtures, WallsStandOnlyBetweenTwoCellsAndOnlyOnce) {
    const Level level = withWalls(levelWith({"? ?", "? ?"}), edgesAround({0, 0}, {0, 0}), true);
    EXPECT_EQ(level.board.walls, (std::vector<Wall>{{{0, 0}, Direction::Right}, {{0, 0}, Direction::Down}}));
    EXPECT_EQ(withWalls(level, edgesAlong({0, 1}, {1, 1}), true), level);
}

TEST(PlaceFixtures, APortalMirroredAlongGravityStillLeadsDownstream) {
    Level level = levelWith({"? ? ?", "? ? ?", "? ? ?"});
    const Portal portal{Cell{2, 0}, Cell{0, 1}};
    EXPECT_EQ(mirrored(portal, Symmetry::TopBottom, level).front(), (Portal{Cell{2, 1}, Cell{0, 0}}));
    level.rules.gravity = Direction::Left;
    EXPECT_EQ(mirrored(portal, Symmetry::TopBottom, level).front(), (Portal{Cell{0, 0}, Cell{2, 1}}));
}

TEST(PlaceFixtures, APortalReplacesThoseThatShareAnEnd) {
    Level level = levelWith({"? ? ?", "? ? #"});
    level.board.portals = {{Cell{1, 0}, std::nullopt}, {Cell{1, 1}, Cell{0, 2}}};
    level = withPortal(level, {Cell{1, 0}, Cell{0, 2}});
    EXPECT_EQ(level.board.portals, (std::vector<Portal>{{Cell{1, 0}, Cell{0, 2}}}));
    EXPECT_EQ(withPortal(level, {Cell{0, 0}, Cell{1, 2}}), level);
}

TEST(PlaceFixtures, TheEraserTakesAFixtureBeforeThePieceUnderIt) {
    const Level plain = levelWith({"1 2"});
    const Region both{{0, 0}, {0, 1}};
    EXPECT_EQ(peeled(withExits(withSpawners(plain, {{0, 0}}, {}), {{0, 1}}, true), both), plain);
}

}  // namespace
}  // namespace mw::editing
