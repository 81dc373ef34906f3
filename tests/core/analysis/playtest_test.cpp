#include "core/analysis/playtest.h"

#include <gtest/gtest.h>

#include <atomic>
#include <numeric>

#include "core/analysis/bot.h"
#include "core/analysis/hint.h"
#include "core/analysis/tune.h"
#include "core/analysis/verify.h"
#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace mw::test {
namespace {

constexpr std::array kAllModes{Mode::Swap, Mode::Blast, Mode::Battle, Mode::Link};
constexpr std::array kAllBots{BotKind::Random, BotKind::Greedy, BotKind::Expert, BotKind::Player, BotKind::Player};

Level garden() {
    return levelFrom("tests/data/levels/garden.json");
}

Level smallWildLevel(Mode mode, Random& random) {
    Level level = wildLevel(mode, random);
    while (level.board.width() * level.board.height() > 50 || level.colors < 4) level = wildLevel(mode, random);
    return level;
}

/// Two games that look the same and will draw differently: one fully painted board, dealt from two seeds.
struct TwoFutures {
    TwoFutures(const Level& painted, Random& random) : one(Engine::create(painted)), other(one->clone()) {
        for (Engine* game : {one.get(), other.get()}) {
            game->deal(random.next());
            game->open();
        }
    }

    bool lookAlike() const { return one->snapshot() == other->snapshot(); }
    bool goOnAlike() const { return one->isPlaying() && lookAlike(); }
    void play(Action action) const {
        one->play(action);
        other->play(action);
    }

    std::unique_ptr<Engine> one;
    std::unique_ptr<Engine> other;
};

/// Its board is the one that the opening turn leaves, which has no `?` and nothing to resolve.
Level atRest(Level level) {
    level.board = Game(level, level.seed).snapshot().board;
    return level;
}

/// Levels in which a single one of the streams decides what a move leads to.
Level hiding(Stream stream, Random& random) {
    Level level =
        blankLevel(stream == Stream::Combat ? Mode::Battle : Mode::Swap, 5, stream == Stream::Shuffle ? 4 : 6);
    level.seed = random.next() & limits::kSeed;
    level.colors = 4;
    level.moves = 20;
    level.goals = {{GoalType::Score, "", 10'000}};
    level.rules.refill = stream == Stream::Refill;
    level.rules.shuffle = stream == Stream::Shuffle;
    if (stream == Stream::Combat) {
        level.battle.variance = 90;
        level.battle.heroes = {{.color = 1}, {.color = 2}, {.color = 3}, {.color = 4}};
        level.battle.waves = {{{{{.color = 6, .health = 2'000}, Line::Near, 0, 5, 1}}}};
    }
    return atRest(level);
}

/// Plays on for as long as the two games look the same, and returns the number of moves.
int expectSameChoices(BotKind kind, const TwoFutures& games) {
    Bot bot(kind, *games.one);
    Bot twin(kind, *games.other);
    int played = 0;
    for (; played < 6 && games.goOnAlike() && !::testing::Test::HasFailure(); ++played) {
        const Action action = bot.choose(*games.one);
        EXPECT_EQ(action, twin.choose(*games.other)) << nameOf(kind) << writeLevel(games.one->level());
        EXPECT_EQ(games.one->refusal(games.one->moveFor(action)), std::nullopt) << writeLevel(games.one->level());
        games.play(action);
    }
    return played;
}

TEST(Bots, CannotSeeWhatAnyStreamWillDraw) {
    Random random(14);
    for (const Stream stream : {Stream::Refill, Stream::Shuffle, Stream::Combat}) {
        int parted = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const TwoFutures games(hiding(stream, random), random);
            ASSERT_TRUE(games.lookAlike());
            expectSameChoices(kAllBots[1 + trial % 3], games);
            parted += games.lookAlike() ? 0 : 1;
        }
        // There was something to foresee.
        EXPECT_GT(parted, 10) << static_cast<int>(stream);
    }
}

TEST(Bots, ChooseAlikeWhateverTheGameWillDrawAndPlayOnlyLegalMoves) {
    Random random(15);
    int choices = 0;
    for (int trial = 0; trial < 240; ++trial) {
        const TwoFutures games(atRest(smallWildLevel(kAllModes[trial % 4], random)), random);
        choices += expectSameChoices(kAllBots[trial % 5], games);
    }
    EXPECT_GT(choices, 300);
}

TEST(Bots, PlayTowardTheGoal) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 1 1 2 2 crate"});
    level.goals = {{GoalType::Clear, "crate"}};
    EXPECT_EQ(hint(level, 1, {}), moveOf("0,4"));
    level.goals = {{GoalType::Score, "", 100}};
    level.moves = 5;
    EXPECT_EQ(hint(level, 1, {}), moveOf("0,0"));
}

TEST(Bots, UseSkills) {
    Level level = blankLevel(Mode::Battle, 7, 5);
    level.colors = 4;
    level.moves = 20;
    level.battle.heroes = {{.mana = 30, .skill = Skill{"Bolt", {{EffectType::Damage, EffectTarget::Opponent, 900}}}}};
    level.battle.waves = {{{{{.color = 6, .health = 5'000}, Line::Near, 0, 2, 99}}}};
    for (const BotKind bot : {BotKind::Greedy, BotKind::Expert, BotKind::Player})
        EXPECT_GT(playtest(level, {bot, 10}).winRate(), 0.8);
    level.battle.heroes[0].skill.reset();
    EXPECT_LT(playtest(level, {BotKind::Greedy, 10}).winRate(), 0.2);
}

TEST(Bots, RankBySkill) {
    Level level = garden();
    level.moves = 14;
    const auto rateOf = [&](BotKind bot) { return playtest(level, {bot, 120}).winRate(); };
    const double greedy = rateOf(BotKind::Greedy);
    EXPECT_LT(rateOf(BotKind::Random) + 0.1, greedy);
    EXPECT_LT(greedy + 0.1, rateOf(BotKind::Expert));
}

TEST(Playtest, IsTheSameOnAnyNumberOfThreads) {
    Random random(16);
    for (int trial = 0; trial < 20; ++trial) {
        Level level = smallWildLevel(kAllModes[trial % 4], random);
        level.moves = 6;
        PlaytestOptions options{kAllBots[trial % 5], 23, 5, 1, 3, true};
        const Report alone = playtest(level, options);
        options.threads = 5;
        EXPECT_EQ(playtest(level, options), alone) << writeLevel(level);
        EXPECT_EQ(alone.wins + alone.outOfMoves + alone.outOfTime + alone.deadEnds + alone.defeats + alone.timeouts +
                      alone.unfinished,
                  23);
    }
}

TEST(Playtest, OvertimeGivesTheRateAtOtherLimits) {
    Level level = garden();
    level.moves = 12;
    const Report report = playtest(level, {.bot = BotKind::Greedy, .runs = 200, .overtime = 6});
    for (const int moves : {10, 12, 15, 18}) {
        level.moves = moves;
        const Report other = playtest(level, {.bot = BotKind::Greedy, .runs = 200});
        EXPECT_EQ(report.winRateWithin(moves), other.winRate());
        if (moves == 15) {
            EXPECT_EQ(report.nearMisses(), other.wins - report.wins);
        }
    }
    EXPECT_GT(report.nearMisses(), 0);
}

TEST(Playtest, ItsExampleGamesReplay) {
    Level level = garden();
    level.moves = 14;
    const PlaytestOptions options{.runs = 100, .overtime = 5, .heatMaps = true};
    const Report report = playtest(level, options);
    const auto replayOf = [&](std::int64_t run) {
        const PlayedGame game = gameOfRun(level, options, run);
        return recordReplay(level, game.seed, game.moves);
    };
    EXPECT_EQ(replayOf(report.typicalWin().value()).status, Status::Won);
    EXPECT_EQ(replayOf(report.typicalLoss().value()).status, Status::Lost);
    EXPECT_EQ(replayOf(report.best.value().run).score, report.winningScores.highest());
    EXPECT_GT((report.cleared[{3, 3}]), 0);
    EXPECT_EQ((report.cleared[{4, 4}]), 0);
    EXPECT_EQ((report.leftOver[{0, 4}]), 0);
    EXPECT_EQ(std::accumulate(report.leftOver.begin(), report.leftOver.end(), std::int64_t{0}),
              report.goals[0].remaining + report.goals[1].remaining);
    const std::array<int, 3> stars = report.suggestedStars();
    EXPECT_TRUE(stars[0] < stars[1] && stars[1] < stars[2] && stars[2] <= report.winningScores.highest());
}

TEST(Playtest, AFixedDealGivesEveryRunTheLevelsSeed) {
    Level level = garden();
    EXPECT_NE(gameOfRun(level, {}, 1).seed, gameOfRun(level, {}, 2).seed);
    level.deal = Dealing::Fixed;
    EXPECT_EQ(gameOfRun(level, {}, 2).seed, level.seed);
}

TEST(Playtest, StopsWhenAskedAndGivesUpOnEndlessGames) {
    std::atomic<bool> enough = false;
    PlaytestOptions options{.runs = limits::kCount, .stop = [&] { return enough.load(); }};
    options.progress = [&](const Report& sofar) { enough = sofar.runs >= 20; };
    EXPECT_LT(playtest(garden(), options).runs, 1'000);
    const Report endless = playtest(blankLevel(Mode::Swap, 8, 8), {BotKind::Random, 3});
    EXPECT_EQ(endless.unfinished, 3);
    EXPECT_EQ(endless.movesPlayed, 3 * kEndlessMoves);
}

TEST(Statistics, MatchPublishedValues) {
    EXPECT_NEAR(intervalOf(81, 263).low, 0.2553, 1e-4);
    EXPECT_NEAR(intervalOf(81, 263).high, 0.3662, 1e-4);
    EXPECT_NEAR(intervalOf(0, 20).high, 0.1611, 1e-4);
    EXPECT_FALSE(differsBeyondNoise(Report{.runs = 1'000, .wins = 400}, {.runs = 1'000, .wins = 440}));
    EXPECT_TRUE(differsBeyondNoise(Report{.runs = 1'000, .wins = 400}, {.runs = 1'000, .wins = 450}));
    Histogram values;
    for (int value = -10'000; value <= 90'000; ++value) values.add(value);
    EXPECT_EQ(values.mean(), 40'000);
    EXPECT_NEAR(values.quantile(0.8), 70'000, 700);
    EXPECT_NEAR(values.bars(4).at(2), 25'000, 600);
}

TEST(Tune, FindsAMoveLimitOrATimeLimit) {
    Level level = garden();
    const Tuning moves = tune(level, {.target = 0.5, .runs = 300}).value();
    EXPECT_TRUE(moves.reached);
    EXPECT_NEAR(moves.confirmation.winRate(), 0.5, 0.1);
    level.moves = moves.after;
    EXPECT_EQ(moves.level, level);
    level.moves = 0;
    level.seconds = 600;
    const Tuning time = tune(level, {.target = 0.5, .runs = 300}).value();
    EXPECT_EQ(std::pair(time.level.moves, time.level.seconds), std::pair(0, moves.after * level.rules.secondsPerMove));
}

TEST(Tune, ScalesTheEnemies) {
    Level level = blankLevel(Mode::Battle, 7, 5);
    level.battle.heroes = {{.color = 1}, {.color = 2}};
    level.battle.variance = 30;
    level.battle.waves = {{{{{.color = 6, .health = 500}, Line::Near, 1, 5, 2}}}};
    const Tuning tuning = tune(level, {.target = 0.4, .runs = 1'000}).value();
    EXPECT_EQ(tuning.knob, Knob::EnemyStrength);
    EXPECT_GT(tuning.after, 100);
    EXPECT_EQ(tuning.level.battle.waves[0].enemies[0].health, 5 * tuning.after);
    EXPECT_NEAR(tuning.confirmation.winRate(), 0.4, 0.12);
}

TEST(Tune, SaysWhenTheTargetIsOutOfReach) {
    Level level = stillLevelOf(Mode::Blast, {"1 1 2 2 stone"});
    level.moves = 5;
    level.goals = {{GoalType::Clear, "stone"}};
    const Tuning tuning = tune(level, {.target = 0.5, .runs = 100}).value();
    EXPECT_FALSE(tuning.reached);
    EXPECT_EQ(tuning.level, level);
    EXPECT_FALSE(tune(level, {.stop = [] { return true; }}).has_value());
}

}  // namespace
}  // namespace mw::test
