#include "core/analysis/seeds.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

namespace mw {
namespace {

using SeedList = std::vector<std::uint64_t>;

/// Short, so that much depends on the deal.
Level luckyLevel() {
    Level level = blankLevel(Mode::Swap, 6, 6);
    level.moves = 4;
    level.goals = {{GoalType::Collect, "1", 10}};
    return level;
}

TEST(Seeds, ThePoolComesFirstAndNothingTwice) {
    Level level = luckyLevel();
    level.seeds = {9, 6, 9};
    EXPECT_EQ(seedsToRank(level, 5, 5), (SeedList{9, 6, 5, 7, 8}));
    EXPECT_EQ(seedsToRank(level, 1, 5), SeedList{9});
    EXPECT_EQ(seedsToRank(luckyLevel(), 2, limits::kSeed), (SeedList{limits::kSeed, 0}));
}

TEST(Seeds, ARateDependsNeitherOnThreadsNorOnOtherSeeds) {
    const Level level = luckyLevel();
    const SeedList seeds = seedsToRank(level, 12, 1);
    std::vector<SeedRate> told;
    const auto ranking = rankSeeds(level, seeds, {.bot = BotKind::Player, .runs = 30, .threads = 1});
    ASSERT_EQ(ranking.size(), seeds.size());
    EXPECT_LT(ranking.front().winRate(), ranking.back().winRate());
    EXPECT_EQ(ranking, rankSeeds(level, seeds, {.bot = BotKind::Player, .runs = 30, .threads = 5},
                                 [&](const SeedRate& rate) { told.push_back(rate); }));
    EXPECT_TRUE(std::is_permutation(told.begin(), told.end(), ranking.begin(), ranking.end()));
    EXPECT_EQ(rankSeeds(level, {ranking[6].seed}, {.bot = BotKind::Player, .runs = 30, .threads = 3}).at(0),
              ranking[6]);
}

TEST(Seeds, AStopLeavesOnlyWholeSeeds) {
    std::atomic<int> done = 0;
    const auto ranking =
        rankSeeds(luckyLevel(), seedsToRank(luckyLevel(), 50, 1),
                  {.runs = 20, .threads = 2, .stop = [&] { return done >= 3; }}, [&](const SeedRate&) { ++done; });
    EXPECT_GE(ranking.size(), 3U);
    EXPECT_LE(ranking.size(), 4U);
    for (const SeedRate& rate : ranking) EXPECT_EQ(rate.runs, 20);
}

TEST(Seeds, ABandIncludesItsEndsAndFitsAPool) {
    EXPECT_EQ(seedsWithin({{4, 28, 100}, {3, 29, 100}, {1, 57, 100}, {2, 58, 100}}, {0.29, 0.57}), (SeedList{1, 3}));
    std::vector<SeedRate> many;
    for (std::uint64_t seed = 0; seed < limits::kPoolSeeds + 5; ++seed) many.push_back({seed, 1, 2});
    EXPECT_EQ(std::ssize(seedsWithin(many, {})), limits::kPoolSeeds);
}

TEST(Seeds, EasySeedsStayEasyInFreshGames) {
    const Level level = luckyLevel();
    const PlaytestOptions games{.bot = BotKind::Player, .runs = 30};
    const auto ranking = rankSeeds(level, seedsToRank(level, 40, 1), games);
    const Level hard = withPool(level, seedsWithin(ranking, {0, ranking[5].winRate()}));
    const Level easy = withPool(level, seedsWithin(ranking, {ranking[34].winRate(), 1}));
    EXPECT_EQ(easy.deal, Dealing::Pool);
    EXPECT_EQ(std::count(easy.seeds.begin(), easy.seeds.end(), easy.seed), 1);
    EXPECT_GT(confirmPool(easy, games).winRate(), confirmPool(hard, games).winRate() + 0.2);
}

TEST(Seeds, ConfirmingUndoesTheLuckOfAShortRanking) {
    const Level level = luckyLevel();
    const PlaytestOptions games{.bot = BotKind::Random, .runs = 1};
    const SeedList alwaysWon = seedsWithin(rankSeeds(level, seedsToRank(level, 300, 1), games), {1, 1});
    ASSERT_FALSE(alwaysWon.empty());
    EXPECT_LT(confirmPool(withPool(level, alwaysWon), games).winRate(), 0.7);
}

}  // namespace
}  // namespace mw
