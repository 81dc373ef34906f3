#include <gtest/gtest.h>

#include "core/model/token_text.h"
#include "core/rules/catalog.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Session tapped(const Rows& rows, const std::string& moves, std::vector<Element> elements = {}) {
    return Session(stillLevelOf(Mode::Blast, rows, std::move(elements)), moves);
}

TEST(Traits, ACrateTakesOneHitARoundFromClearsBesideIt) {
    EXPECT_EQ(tapped({"1 crate:3 2", "1 1 crate"}, "0,0").rows(), (Rows{". crate:2 .", ". . 2"}));
}

TEST(Traits, AStoneIsHitOnlyBySpecialsAndABlockByNothing) {
    EXPECT_EQ(tapped({"stone 1 1 block row"}, "0,1").rows(), Rows{"stone . . block row"});
    EXPECT_EQ(tapped({"stone 1 1 block row"}, "0,4").rows(), Rows{". . . block ."});
}

TEST(Traits, AVaseFallsAndACrateHoldsUpWhatIsAbove) {
    EXPECT_EQ(tapped({"2 3", "vase crate:2", "1 1"}, "2,0").rows(), (Rows{". 3", "2 crate", "vase:1 ."}));
}

TEST(Traits, AnElementThatBreaksHitsNothing) {
    EXPECT_EQ(tapped({"1 1 crate crate"}, "0,0").rows(), Rows{". . . crate"});
}

TEST(Traits, IceIsHitOnItsCellAndAChainKeepsItsTile) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2"});
    draw(level, {"ice:2 ice ice"}, Layer::Floor);
    draw(level, {". chain ."}, Layer::Cover);
    const Session session(level, "0,0");
    EXPECT_EQ(session.rows(), Rows{". 1 2"});
    EXPECT_EQ(session.rows(Layer::Floor), Rows{"ice ice ice"});
    EXPECT_EQ(session.rows(Layer::Cover), Rows{". . ."});
}

TEST(Traits, AColouredElementIsHitByThatColourOnly) {
    const Element lock{.name = "lock", .hitByClearBeside = true, .color = 2};
    EXPECT_EQ(tapped({"1 1 lock 2 2"}, "0,0", {lock}).rows(), Rows{". . lock 2 2"});
    EXPECT_EQ(tapped({"1 1 lock 2 2"}, "0,3", {lock}).rows(), Rows{"1 1 . . ."});
    EXPECT_EQ(tapped({"1 1 lock:1:color=1 2 2"}, "0,0", {lock}).rows(), Rows{". . . 2 2"});
}

TEST(Traits, ASpreaderTakesACellUnlessOneOfItsKindWasHit) {
    const Element moss{.name = "moss", .hitByClearBeside = true, .spreads = true};
    EXPECT_EQ(tapped({"moss 3 4 1 1 2 2"}, "0,3", {moss}).rows(), Rows{"moss moss 4 . . 2 2"});
    EXPECT_EQ(tapped({"moss 3 moss 1 1 2 2"}, "0,3", {moss}).rows(), Rows{"moss 3 . . . 2 2"});
}

TEST(Traits, AnElementLeavesAPieceWhenItBreaks) {
    const Element egg{.name = "egg", .hits = 2, .hitByClearBeside = true, .leaves = "bomb"};
    EXPECT_EQ(tapped({"1 1 egg 2 2"}, "0,0", {egg}).rows(), Rows{". . egg:1 2 2"});
    EXPECT_EQ(tapped({"1 1 egg 2 2"}, "0,0 0,3", {egg}).rows(), Rows{". . bomb . ."});
}

TEST(Traits, AnElementEmitsAPieceAtEachHit) {
    const Element hive{.name = "hive", .hits = 0, .hitByClearBeside = true, .emits = "vase"};
    EXPECT_EQ(tapped({"hive 1 1"}, "0,1", {hive}).rows(), Rows{"hive vase ."});
}

TEST(Traits, AnItemLeavesAtAnExit) {
    const Element key{.name = "key", .hits = 0, .falls = true, .exits = true};
    Level level = stillLevelOf(Mode::Blast, {"key key", "1 1"}, {key});
    level.goals = {{GoalType::Drop, "key"}};
    EXPECT_EQ(Session(level, "1,0").now().status, Status::Won);
    level.board.exits = {{{1, 1}}};
    const Session session(level, "1,0");
    EXPECT_EQ(session.rows(), (Rows{". .", "key ."}));
    EXPECT_EQ(session.now().goals, (std::vector<GoalProgress>{{1, 2}}));
}

TEST(Traits, OnlyASwappableElementCanBeSwapped) {
    const Element ball{.name = "ball", .hits = 0, .falls = true, .swappable = true};
    EXPECT_EQ(Session(stillLevelOf(Mode::Swap, {"1 1 ball 1"}, {ball}), "0,2-0,3").rows(), Rows{". . . ball"});
    EXPECT_EQ(Session(stillLevelOf(Mode::Swap, {"1 1 vase 1 2 3 2 2"})).game.refusal(moveOf("0,2-0,3")),
              Refusal::Immovable);
}

TEST(Traits, AttributesDoNotMultiplyAnElementsTexts) {
    const Element big{.name = "big", .color = 2, .picture = std::string(1'000, 'x')};
    const Level level = levelOf(Mode::Blast, {"big:1:color=3 big:1:glow=1 big"}, {big});
    std::vector<int> colors;
    const Catalog catalog(level);
    for (const ElementType& type : catalog.types) {
        EXPECT_EQ(type.traits.picture, "");
        colors.push_back(type.traits.color);
    }
    EXPECT_EQ(colors, (std::vector{3, 2, 2}));
    EXPECT_FALSE(parseToken("big:1:glow=" + std::string(200, 'x'), level));
}

TEST(Traits, ALevelsOwnElementWinsOverTheBuiltInOne) {
    EXPECT_EQ(tapped({"1 1 stone"}, "0,0", {{.name = "stone", .hitByClearBeside = true}}).rows(), Rows{". . ."});
}

}  // namespace
}  // namespace mw::test
