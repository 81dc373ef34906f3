#include <gtest/gtest.h>
#include <cmath>

#include "core/advice/board_dials.h"
#include "core/advice/likeness.h"
#include "core/advice/retune.h"
#include "core/advice/setting_dials.h"
#include "core/advice/suggest.h"
#include "core/advice/what_if.h"
#include "core/edit/library.h"
#include "core/edit/reshape.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "tests/core/advice/advised_levels.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

double freshRate(const Level& level) {
    return playtest(level, {.runs = 800, .seed = 99}).winRate();
}

bool isMirrored(const Level& level) {
    return transformed(level, Transform::FlipLeftRight).board == level.board;
}

TEST(Dials, FindTheNearestSettingInFewTrials) {
    const Dial dial{Dial::Kind::Limit, -30, 30, 0.02};
    for (const double target : {0.1, 0.45, 0.9}) {
        int trials = 0;
        const auto rateAt = [&](int value) {
            ++trials;
            return 1 / (1 + std::exp(value / 5.0));
        };
        EXPECT_NEAR(nearestSetting(dial, {0, 0.5}, target, 0.02, rateAt).rate, target, 0.025);
        EXPECT_LE(trials, 4);
    }
    EXPECT_EQ(nearestSetting(dial, {0, 0.5}, 0.9, 0.02, [](int) { return 0.5; }).value, 0);
}

TEST(Dials, SayWhatTheyDoAndKeepTheSymmetry) {
    const Level level = bandLevel();
    const Copies crates = copiesIn(level).front();
    const Dial hits = hitsDial(level, crates, Zone::Outermost, 3, 1);
    EXPECT_EQ(hits.say(-2), "Take one hit off the 4 outermost crate cells");
    EXPECT_EQ(hits.say(3), "Add one hit to every crate");
    EXPECT_EQ(rowsOf(hits.turn(level, -2).board, level)[3], "crate crate crate:2 ? crate:2 crate crate");
    const Dial copies = copiesDial(level, crates, Zone::Innermost);
    EXPECT_EQ(copies.low, -2) << "the last pair stays";
    EXPECT_EQ(copies.say(-1), "Remove the 2 innermost crate cells");
    EXPECT_EQ(copies.cells(-1), (Region{{3, 2}, {3, 4}}));
    for (const Dial& dial : {hits, copies, specialsDial(level)})
        for (int setting = dial.low; setting <= dial.high; ++setting)
            EXPECT_TRUE(setting == 0 || isMirrored(dial.turn(level, setting))) << dial.say(setting);
}

TEST(Dials, LeaveALevelThatCanBeSavedAtEitherEnd) {
    Random random(31);
    int turned = 0;
    for (int trial = 0; trial < 120; ++trial) {
        const Level level = wildLevel(static_cast<Mode>(trial % 4), random);
        if (!readLevel(writeLevel(level))) continue;
        std::vector<Dial> dials = settingDials(level, {});
        for (const Copies& copies : copiesIn(level)) {
            dials.push_back(hitsDial(level, copies, Zone::Lowest, 3, 3));
            dials.push_back(copiesDial(level, copies, Zone::Highest));
        }
        dials.push_back(specialsDial(level));
        for (const Dial& dial : dials)
            for (const int setting : {dial.low, dial.high}) {
                if (setting == 0) continue;
                const Level changed = dial.turn(level, setting);
                const auto loaded = readLevel(writeLevel(changed));
                ASSERT_TRUE(loaded) << dial.say(setting) << ": " << loaded.error().message;
                ASSERT_EQ(loaded->level.board, changed.board) << dial.say(setting) << writeLevel(level);
                ++turned;
            }
    }
    EXPECT_GT(turned, 500);
}

TEST(TuneWithin, TakesTheSmallestChange) {
    Level level = bandLevel();
    level.moves = 9;
    const double target = freshRate(level);
    level.moves = 10;
    const Retuning tuned = tuneWithin(level, {.leastMoves = 5}, target, {}).value();
    EXPECT_EQ(tuned.changes, std::vector<std::string>{"Lower the moves from 10 to 9"});
    EXPECT_TRUE(tuned.reached);
}

TEST(TuneWithin, KeepsTheMovesInRangeAndLetsOtherKnobsDoTheRest) {
    const Retuning tuned = tuneWithin(bandLevel(), {.leastMoves = 11, .mostMoves = 11}, 0.35, {}).value();
    EXPECT_EQ(tuned.level.moves, 11);
    EXPECT_EQ(tuned.changes.front(), "Raise the moves from 8 to 11");
    EXPECT_GT(tuned.changes.size(), 1U);
    EXPECT_NEAR(freshRate(tuned.level), 0.35, 0.07);
    EXPECT_TRUE(isMirrored(tuned.level));
}

TEST(TuneWithin, ChangesNothingThatTheLimitsHold) {
    const TuneLimits none{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    const Retuning tuned = tuneWithin(bandLevel(), none, 0.99, {}).value();
    EXPECT_EQ(tuned.level, bandLevel());
    EXPECT_FALSE(tuned.reached);
    EXPECT_FALSE(tuneWithin(bandLevel(), {}, 0.5, {.stop = [] { return true; }}).has_value());
}

TEST(TuneWithin, APackHoldsItsLimitsAndAStudiosOwnKeyStaysItsOwn) {
    Pack pack;
    pack.tuneLimits = {.leastMoves = 20, .mostMoves = 30, .mostColors = 0};
    const PackRef read(readPack(writePack(pack))->pack);
    EXPECT_EQ(tuneLimitsOf(blankLevel(Mode::Swap, 5, 5, read)), pack.tuneLimits);
    const Pack own = readPack(R"({"version": 1, "tuneLimits": {"speed": 2}})")->pack;
    EXPECT_FALSE(own.tuneLimits.has_value());
    EXPECT_NE(writePack(own).find("speed"), std::string::npos);
}

TEST(Suggest, OffersDifferentEditsWhoseRatesHoldOnAnyNumberOfThreads) {
    Level level = bandLevel();
    level.moves = 5;
    const double target = freshRate(level) + 0.2;
    int told = 0;
    const auto found = suggest(level, target, {.threads = 1}, [&](const Suggestion&) { ++told; }).value();
    const auto again = suggest(level, target, {.threads = 3}).value();
    ASSERT_GE(found.size(), 3U);
    ASSERT_EQ(std::pair(told, again.size()), std::pair(static_cast<int>(found.size()), found.size()));
    for (std::size_t index = 0; index < found.size(); ++index) {
        EXPECT_EQ(found[index].level, again[index].level);
        EXPECT_EQ(found[index].cells.empty(), found[index].level.board == level.board);
        EXPECT_NEAR(found[index].rate.rate, target, 0.1) << found[index].change;
    }
    EXPECT_NEAR(freshRate(found.front().level), found.front().rate.rate, 0.07);
    EXPECT_TRUE(suggest(level, measure(level, {}, SeedSet::Searching, 1'200).rate(), {}).value().empty());
}

TEST(Suggest, StillChangesTheBoardOfALevelThatIsFarTooEasy) {
    Level level = bandLevel();
    level.moves = 13;
    const auto found = suggest(level, 0.6, {}).value();
    const auto isBoth = [](const Suggestion& it) { return !it.cells.empty() && it.level.moves < 13; };
    const auto both = std::find_if(found.begin(), found.end(), isBoth);
    ASSERT_NE(both, found.end());
    EXPECT_NE(both->change.find(", and lower the moves from 13"), std::string::npos) << both->change;
}

TEST(Suggest, AnswersAFinding) {
    Level level =
        levelOf(Mode::Swap, {"? ? ? ? ? ?", "? ? ? ? ? ?", "? ?+fuse:timer=3 ? ? ? ?", "? ? ? ? ? ?", "? ? ? ? ? ?"},
                libraryElements("fuse"));
    level.moves = 6;
    level.goals = {{GoalType::Collect, "1", 14}};
    const std::vector<Finding> findings = findingsOf(level, measure(level, {}, SeedSet::Searching, 600).report);
    ASSERT_EQ(findings.at(0).kind, FindingKind::Timer);
    const Suggestion remedy = suggestRemedies(level, findings.front(), {}).value().at(0);
    EXPECT_GT((remedy.level.board.pieces[{2, 1}].timer), 3) << remedy.change;
}

TEST(WhatIfMap, TellsTheCellsThatMatterFromThoseThatDoNot) {
    // The right-hand pair is never part of the game, since the left one wins it at once.
    Level level = stillLevelOf(Mode::Blast, {"1 1 # 2 2"});
    level.moves = 1;
    level.goals = {{GoalType::Collect, "1", 2}};
    const Ink crate{Layer::Pieces, findElement(level, "crate")->token()};
    int passes = 0;
    const WhatIfMap map =
        whatIf(level, crate, Symmetry::None, {.skill = 1}, 2, [&](const WhatIfMap&) { ++passes; }).value();
    EXPECT_EQ(std::pair(passes, map.runs), std::pair(2, 2'000));
    EXPECT_EQ((map.cells[{0, 0}]), (WhatIf{-1, false}));
    EXPECT_FALSE((map.cells[{0, 2}]).has_value());
    EXPECT_EQ((map.cells[{0, 4}]), (WhatIf{0, true}));
    EXPECT_EQ(whatIf(level, crate, Symmetry::None, {.skill = 1, .threads = 1}, 2), map);
    EXPECT_FALSE((whatIf(level, {Layer::Pieces, Token::tile(1)}, Symmetry::None, {})->cells[{0, 0}]).has_value());
}

TEST(WhatIfMap, OfAMirroredBoardIsMirrored) {
    Level level = levelOf(Mode::Blast, {"? ? ?", "? ? ?"});
    level.colors = 2;
    level.moves = 2;
    level.goals = {{GoalType::Collect, "1", 5}};
    level.board.spawners = {{{0, 0}}, {{0, 2}}};
    const WhatIfMap map =
        whatIf(level, {Layer::Pieces, findElement(level, "crate")->token()}, Symmetry::None, {}).value();
    for (const int row : {0, 1}) EXPECT_EQ((map.cells[{row, 0}].value()), (map.cells[{row, 2}].value()));
}

TEST(Likeness, SeesThroughMirrorsAndColours) {
    const Sketch one(levelOf(Mode::Blast, {"1 1 2 crate", "3 2 2 #"}));
    const Sketch twin(levelOf(Mode::Blast, {"crate 4 3 3", "# 4 4 1"}));
    const Sketch other(levelOf(Mode::Blast, {"1 2 1 crate", "3 2 stone #"}));
    EXPECT_EQ(differenceOf(one, twin), 0);
    EXPECT_TRUE(isNearlyTheSame(one, twin));
    EXPECT_EQ(differenceOf(one, other), 3.0 / 8);
    EXPECT_FALSE(isNearlyTheSame(one, other));
}

}  // namespace
}  // namespace mw::test
