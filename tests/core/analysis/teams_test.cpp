#include "core/model/teams.h"

#include "core/analysis/findings.h"
#include "core/analysis/team_trials.h"
#include "core/analysis/tune.h"
#include "core/edit/skills.h"
#include "core/model/pack.h"
#include "tests/core/analysis/problem_codes.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

/// Three heroes against a boss and a harmless minion, which is a close fight.
Level bossFight() {
    Level level = blankLevel(Mode::Battle, 6, 5);
    level.colors = 4;
    level.battle.heroes = {{"Ash", 1, 500, 200}, {"Birch", 2, 900}, {"Cedar", 3, 900}};
    Enemy boss{{"Boss", 4, 5'000, 150}, Line::Near, 0, 5, 2};
    boss.phases = {{.color = 4, .attack = 200, .turns = 1}};
    level.battle.waves = {{{boss, {{"Gnat", 4, 100, 10}, Line::Near, 4, 2}}}};
    Pack pack;
    const std::int64_t strength = strengthOf(level.battle.heroes);
    pack.teams = {{"Weak", withStrength(level.battle.heroes, strength * 3 / 4)},
                  {"Strong", withStrength(level.battle.heroes, strength * 3 / 2)}};
    level.pack = PackRef(pack);
    return level;
}

const PlaytestOptions kFewGreedyGames{.bot = BotKind::Greedy, .runs = 200};

TEST(Teams, StrengthGrowsAsTheStatsDo) {
    const std::vector<Hero> heroes{{.health = 800, .attack = 100, .defense = 100}, {.health = 100}};
    EXPECT_EQ(strengthOf(heroes), 300);
    EXPECT_EQ(withStrength(heroes, 450).at(0), (Hero{.health = 1'200, .attack = 150, .defense = 150}));
    EXPECT_EQ(withStrength(heroes, 0).at(1).health, 1);
}

TEST(Teams, TheRecommendedStrengthWinsAsOftenAsItSays) {
    const Level level = bossFight();
    const TeamTrials trials = tryTeams(level, kFewGreedyGames, playtest(level, kFewGreedyGames)).value();
    EXPECT_LT(trials.teams.at(0).games.rate() + 0.5, trials.teams.at(1).games.rate());
    EXPECT_LE(trials.curve.front().games.rate(), 0.03);
    EXPECT_GE(trials.curve.back().games.rate(), 0.97);
    const Level recommended = withHeroes(level, withStrength(level.battle.heroes, trials.strengthFor(0.6).value()));
    EXPECT_NEAR(playtest(recommended, {.bot = BotKind::Greedy, .runs = 400, .seed = 9}).winRate(), 0.6, 0.12);

    PlaytestOptions stopped = kFewGreedyGames;
    stopped.stop = [] { return true; };
    EXPECT_EQ(tryTeams(level, stopped, {}), std::nullopt);
}

TEST(Teams, TuningForOneKeepsTheLevelsOwnAndScalesEveryPhase) {
    const Level level = bossFight();
    TuneOptions options{.target = 0.5, .bot = BotKind::Greedy, .runs = 200};
    options.team = *findTeam(level, "Strong");
    const Tuning tuning = tune(level, options).value();
    EXPECT_EQ(tuning.level.battle.heroes, level.battle.heroes);
    EXPECT_EQ(tuning.level.battle.waves[0].enemies[0].phases[0].attack, 2 * tuning.after);
    EXPECT_NEAR(playtest(withHeroes(tuning.level, options.team->heroes), kFewGreedyGames).winRate(), 0.5, 0.15);
}

TEST(Fights, DamageAndFallsAreThoseOfTheRecordedGame) {
    Level level = bossFight();
    level.battle.waves[0].enemies[0].skill = stockSkill("Inferno");
    level.battle.waves[0].enemies[0].mana = 30;
    level.battle.heroes[1].skill = stockSkill("Venom");
    level.battle.heroes[2].skill = stockSkill("Challenge");
    level.battle.heroes.push_back({"Dock", 1, 30});
    const PlaytestOptions one{.bot = BotKind::Greedy, .runs = 1};
    const PlayedGame game = gameOfRun(level, one, 0);
    level.seed = game.seed;
    Session session(level);
    std::array<std::int64_t, 2> taken{};
    std::vector<std::int64_t> fellOn(level.battle.heroes.size());
    for (const Move& move : game.moves)
        for (const Step& step : session.play(toText(move)).steps)
            for (const Strike& strike : step.strikes) {
                if (!strike.target || (strike.type != EffectType::Damage && step.kind != StepKind::Effects)) continue;
                taken[strike.target->isHero ? 1 : 0] += strike.amount;
                if (strike.target->isHero && step.after.battle.heroes[strike.target->index].health == 0)
                    fellOn[strike.target->index] = step.after.movesPlayed;
            }
    const Course course = playtest(level, one).course;
    // Tiles of the fourth colour have no hero, and deal 1 each.
    EXPECT_NEAR(static_cast<double>(course.damageByHeroes()), static_cast<double>(taken[0]), 100);
    EXPECT_EQ(course.damageByEnemies(), taken[1]);
    EXPECT_NE(fellOn, std::vector<std::int64_t>(fellOn.size()));
    for (std::size_t hero = 0; hero < fellOn.size(); ++hero) EXPECT_EQ(course.heroes.at(hero).fallMoves, fellOn[hero]);
}

TEST(Fights, TheFindingsNameWhoFallsAndWhoDealsTheDamage) {
    Level level = bossFight();
    level.battle.heroes[0] = {"Ash", 1, 150, 100};
    level.battle.heroes[1].attack = 300;
    std::map<FindingKind, Finding> found;
    for (const Finding& finding : findingsOf(level, playtest(level, kFewGreedyGames))) found[finding.kind] = finding;
    EXPECT_EQ(found.at(FindingKind::HeroFalls).fighter, 0);
    EXPECT_GT(found.at(FindingKind::HeroFalls).move, 2.0);
    EXPECT_EQ(found.at(FindingKind::TopHero).fighter, 1);
    EXPECT_GT(found.at(FindingKind::TopEnemy).share, 0.95);
}

/// The skills that a bot uses in some games in which Birch has only this effect.
int usesOf(const Effect& effect, BotKind bot, Level level) {
    level.battle.heroes[1].mana = 40;
    level.battle.heroes[1].skill = Skill{"Only", {effect}};
    int uses = 0;
    for (int run = 0; run < (bot == BotKind::Expert ? 2 : 6); ++run)
        for (const Move& move : gameOfRun(level, {.bot = bot}, run).moves) uses += move.costsMove() ? 0 : 1;
    return uses;
}

TEST(Fights, BotsUseEachEffectWhereItDoesGoodAndNotWhereItDoesNone) {
    using enum EffectType;
    const Level bare = bossFight();
    Level rich = bare;
    rich.battle.heroes[0].health = 100;
    rich.battle.heroes[2].skill = Skill{"Dear", {{Heal, EffectTarget::Self, 0}}};
    rich.battle.heroes[2].mana = 10'000;
    rich.battle.waves[0].enemies[0].mana = 300;
    rich.battle.waves[0].enemies[0].skill = stockSkill("Strike");
    rich.battle.stageRules = {{{.type = AttackDown, .power = 5}, StageTime::Turn, Camp::Heroes},
                              {{.type = DefenseUp, .power = 5}, StageTime::Turn, Camp::Enemies}};
    Level safe = bare;
    for (Hero& hero : safe.battle.heroes) hero.health = 1'000'000;
    for (const BotKind bot : {BotKind::Greedy, BotKind::Player, BotKind::Expert}) {
        for (const EffectType type : {Shield, Counter, Silence, Taunt, GainMana, DrainMana, Dispel, Cleanse, Revive})
            EXPECT_GT(usesOf(withEffectType(Effect{.turns = 2}, type), bot, rich), 0)
                << nameOf(bot) << ' ' << nameOf(type);
        for (const EffectType type : {Silence, DrainMana, Dispel, Cleanse, Revive})
            EXPECT_EQ(usesOf(withEffectType(Effect{}, type), bot, safe), 0) << nameOf(bot) << ' ' << nameOf(type);
    }
}

TEST(Fights, ProblemsNameWhatCanNeverAct) {
    Level level = bossFight();
    EXPECT_EQ(codesOf(level), Codes{});
    Enemy& boss = level.battle.waves[0].enemies[0];
    boss.phases.push_back({.below = 60, .skill = Skill{"Dam", {{.type = EffectType::Place, .piece = "boulder"}}}});
    level.battle.heroes[0].skill = boss.phases.back().skill;
    Codes codes = codesOf(level);
    std::sort(codes.begin(), codes.end());
    EXPECT_EQ(codes, (Codes{"idle-effect", "names-nothing!", "skipped-phase"}));
}

TEST(Fights, WhatAnEnemyPlacesCanBeCollected) {
    Level level = bossFight();
    level.goals = {{GoalType::Collect, "crate", 3}};
    EXPECT_NE(codesOf(level), Codes{});
    level.battle.waves[0].enemies[0].skill = Skill{"Dam", {withEffectType(Effect{}, EffectType::Place)}};
    EXPECT_EQ(codesOf(level), Codes{});
}

}  // namespace
}  // namespace mw::test
