#include <gtest/gtest.h>
#include <set>

#include "core/edit/reshape.h"
#include "core/formats/level_json.h"
#include "core/model/pack.h"
#include "core/model/replay.h"
#include "core/model/rule_fields.h"
#include "core/model/trait_fields.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

TEST(Mechanics, ALevelUsesWhatCanHappenInItsGames) {
    Level level = stillLevelOf(Mode::Swap, {"1 # gift"},
                               {{.name = "gift", .leaves = "2+flyer"}, {.name = "unused", .spreads = true}});
    level.rules.specials = false;
    level.rules.shift = Shift::Left;
    EXPECT_EQ(mechanicsOf(level), (Mechanics{Mechanic::Holes, Mechanic::Elements, Mechanic::Producers,
                                             Mechanic::Specials, Mechanic::Flyers}));
    EXPECT_TRUE(requirementsOf(level).empty());
}

TEST(Mechanics, ASaveListsTheAddedOnesAndReadsThemBack) {
    Level level = levelOf(Mode::Swap, {"? ?"});
    level.board.walls = {{{0, 0}, Direction::Left}};
    const std::string text = writeLevel(level);
    EXPECT_NE(text.find(R"("requires": ["edgeWalls"])"), std::string::npos);
    EXPECT_EQ(readLevel(text)->level, level);
    const auto newer =
        readLevel(R"({"mode": "swap", "requires": ["edgeWalls", "hexagons"], "board": {"pieces": ["?"]}})");
    EXPECT_NE(newer.error().message.find(R"(one that has "hexagons")"), std::string::npos);
}

template <class Owner, class T>
T changed(const Field<Owner>& field, const T& value) {
    if constexpr (std::is_same_v<T, bool>)
        return !value;
    else if constexpr (std::is_same_v<T, int>)
        return value < field.range.most ? value + 1 : value - 1;
    else if constexpr (std::is_enum_v<T>)
        return static_cast<T>(value == T{} ? 1 : 0);
    else
        return value;
}

/// So a row is all that a new rule needs to be saved, read and told apart.
TEST(Mechanics, EachRuleIsSavedAndCountsForTheFingerprintWhereItMatters) {
    for (const Mode mode : kModes)
        Fields<Rules>::visit([&](const Field<Rules>& field, auto member) {
            Level level = levelOf(mode, {"? ?"});
            level.seconds = 60;
            const Level before = level;
            level.rules.*member = changed(field, level.rules.*member);
            EXPECT_EQ(readLevel(writeLevel(level))->level, level) << field.key;
            const bool matters = field.suits(mode) && (field.when == nullptr || field.when(level.rules));
            EXPECT_EQ(fingerprint(level) != fingerprint(before), matters) << field.key << " in " << nameOf(mode);
        });
}

TEST(Mechanics, EachTraitIsSavedAndCountsForTheFingerprint) {
    Fields<Element>::visit([&](const Field<Element>& field, auto member) {
        Level level = levelOf(Mode::Swap, {"? ?"}, {{.name = "own"}});
        level.goals = {{GoalType::Clear, "own"}};
        const Level before = level;
        level.elements[0].*member = changed(field, level.elements[0].*member);
        EXPECT_EQ(readLevel(writeLevel(level))->level, level) << field.key;
        EXPECT_EQ(fingerprint(level) != fingerprint(before), level != before) << field.key;
    });
}

TEST(Fixtures, FlipsAndTurnsCarrySidesAndTokens) {
    Level level = levelOf(Mode::Swap, {"? ? ?", "? ? ?"});
    level.board.walls = {{{0, 2}, Direction::Right}, {{0, 0}, Direction::Down}};
    level.board.spawners = {{{0, 1}, {{Token::tile(1, Special::Row)}}}};
    level.script.refills = {{0, {Token::tile(2, Special::Column)}}};
    EXPECT_EQ(transformed(level, Transform::FlipLeftRight).board.walls,
              (std::vector<Wall>{{{0, 0}, Direction::Left}, {{0, 2}, Direction::Down}}));
    const Level turned = transformed(level, Transform::RotateLeft);
    EXPECT_EQ(turned.board.walls, (std::vector<Wall>{{{0, 0}, Direction::Up}, {{2, 0}, Direction::Right}}));
    EXPECT_EQ(turned.board.spawners[0].choices[0].piece.special, Special::Column);
    EXPECT_EQ(turned.script.refills[0].pieces[0].special, Special::Row);
    EXPECT_EQ(transformed(turned, Transform::RotateRight).board, level.board);
}

TEST(Fixtures, AWallOnTheTopEdgeShutsItsLane) {
    Level level = levelOf(Mode::Blast, {"1 1", "2 2"});
    level.board.walls = {{{0, 0}, Direction::Up}};
    EXPECT_EQ(Session(level, "0,0").rows()[0].front(), '.');
    EXPECT_NE(fingerprint(level), fingerprint(transformed(level, Transform::FlipTopBottom)));
}

TEST(Mechanics, APoolDealTurnsItsSeedsOnUnlisted) {
    const auto seedsWith = [](const std::string& deal) {
        return readLevel(R"({"version": 1, "mode": "swap", "seeds": [4, 9], "board": {"pieces": ["? ?"]}, "deal": ")" +
                         deal + "\"}")
            ->level.seeds;
    };
    EXPECT_EQ(seedsWith("pool"), (std::vector<std::uint64_t>{4, 9}));
    EXPECT_TRUE(seedsWith("fixed").empty());
}

}  // namespace
}  // namespace mw::test
