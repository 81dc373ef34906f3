#include <gtest/gtest.h>

#include "core/advice/copies.h"
#include "core/advice/draft/composer.h"
#include "core/advice/likeness.h"
#include "core/analysis/problems.h"
#include "core/edit/presets.h"
#include "core/edit/reshape.h"
#include "core/formats/level_json.h"
#include "tests/core/advice/advised_levels.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

/// With an obstacle that no library has.
Level gourdLevel() {
    Level level = bandLevel();
    level.elements = {{.name = "gourd", .hitByClearBeside = true, .hitBySpecial = true}};
    for (Token& token : level.board.pieces)
        if (token.isElement()) token.element = "gourd";
    level.goals.back().target = "gourd";
    return level;
}

TEST(Drafts, AreSoundNewMirroredAndOnTarget) {
    const std::vector<Level> models{gourdLevel()};
    const DraftBrief brief{.targets = {0.7, 0.4}, .leastMoves = 7, .mostMoves = 14};
    const std::vector<Draft> drafts = draftLevels(models, brief, {.seed = 3}).value();
    ASSERT_EQ(drafts.size(), 2U);
    for (const Draft& draft : drafts) {
        const Level& level = draft.level;
        EXPECT_TRUE(findProblems(level).empty());
        EXPECT_NEAR(playtest(level, {.runs = 1'500, .seed = 77}).winRate(), brief.targets[draft.place], 0.06);
        EXPECT_TRUE(level.moves >= 7 && level.moves <= 14) << level.moves;
        EXPECT_EQ(transformed(level, Transform::FlipLeftRight).board, level.board);
        EXPECT_EQ(castOf(level), castOf(models.front()));
        EXPECT_GE(differenceOf(Sketch(level), Sketch(models.front())), 0.2);
    }
    EXPECT_GE(differenceOf(Sketch(drafts[0].level), Sketch(drafts[1].level)), 0.2);

    const DraftBrief first{.targets = {0.7}, .leastMoves = 7, .mostMoves = 14};
    EXPECT_EQ(draftLevels(models, first, {.seed = 3, .threads = 1})->at(0).level, drafts[0].level);
    EXPECT_FALSE(draftLevels(models, first, {.stop = [] { return true; }}).has_value());
}

TEST(Drafts, FindTheirOwnScoreHoweverFarOffTheModelsIs) {
    for (const int score : {50, 500'000}) {
        Level model = gourdLevel();
        model.goals = {{.type = GoalType::Score, .count = score}};
        const DraftBrief brief{.targets = {0.5}, .leastMoves = 7, .mostMoves = 14};
        const std::vector<Draft> drafts = draftLevels({&model, 1}, brief, {.bot = BotKind::Greedy}).value();
        ASSERT_EQ(drafts.size(), 1U) << score;
        EXPECT_NEAR(playtest(drafts[0].level, {.bot = BotKind::Greedy, .seed = 77}).winRate(), 0.5, 0.07);
    }
}

TEST(Drafts, FollowTheBrief) {
    const std::vector<Level> models{gourdLevel()};
    for (int seed = 0; seed < 40; ++seed) {
        Chance chance(seed);
        const DraftBrief icy{.elements = {{"ice"}}, .width = 8, .height = 9, .symmetry = Symmetry::Both};
        const Level level = composeLevel(models.front(), models, icy, 1, chance);
        EXPECT_EQ(castOf(level), std::vector<std::string>{"ice"});
        EXPECT_EQ(level.goals, (std::vector<Goal>{{GoalType::Clear, "ice"}}));
        EXPECT_EQ(std::tuple(level.board.width(), level.board.height(), symmetryOf(level.board)),
                  std::tuple(8, 9, Symmetry::Both));

        const Level locked = composeLevel(models.front(), models, {.locked = boxRegion({3, 0}, {4, 6})}, 1, chance);
        for (const Layer layer : kLayers)
            for (const int row : {3, 4})
                EXPECT_EQ(rowsOf(locked.board, locked, layer)[row], rowsOf(models.front().board, locked, layer)[row]);
    }
}

TEST(Drafts, HaveNewWavesInBattlesAndNewShapesInLink) {
    for (const Preset preset : {Preset::Battle, Preset::Link}) {
        const std::vector<Level> models{presetLevel(preset)};
        int sound = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Chance chance(seed);
            const Level level = composeLevel(models.front(), models, {}, 1, chance);
            const bool isNew = differenceOf(Sketch(level), Sketch(models.front())) > 0.1;
            sound += isNew && findProblems(level, {.playtests = false}).empty() ? 1 : 0;
        }
        EXPECT_GE(sound, 12) << static_cast<int>(preset);
    }
}

TEST(Drafts, OfAnyLevelCanBeSaved) {
    Random random(32);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Level> models{wildLevel(static_cast<Mode>(trial % 4), random)};
        models.push_back(wildLevel(static_cast<Mode>(trial % 4), random));
        if (!readLevel(writeLevel(models.front()))) continue;
        Chance chance(trial);
        const Level level = composeLevel(models.front(), models, {.relatives = trial % 3 == 0}, 1.5, chance);
        const auto loaded = readLevel(writeLevel(level));
        ASSERT_TRUE(loaded) << loaded.error().message << writeLevel(models.front());
        ASSERT_EQ(loaded->level.board, level.board) << writeLevel(models.front());
    }
}

}  // namespace
}  // namespace mw::test
