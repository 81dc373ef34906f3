#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "core/base/random.h"
#include "core/modes/battle/damage.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

Enemy foe(Line line, int column, int width, int health = 1'000, int turns = 9) {
    return {{.color = 1, .health = health}, line, column, width, turns};
}

/// Each block of four columns has one move, kStrikes[i], which sends three red tiles up its first three columns.
constexpr std::array kStrikes{"0,2-0,3", "0,7-0,8", "0,12-0,13", "0,17-0,18"};

Level duel(std::vector<Enemy> enemies, std::vector<Effect> effects = {}) {
    Level level = stillLevelOf(Mode::Battle, {"1 1 2 1 # 1 1 2 1 # 1 1 2 1 # 1 1 2 1 # 3 3 2 3"});
    level.battle.heroes = {{.color = 1, .mana = 30}};
    if (!effects.empty()) level.battle.heroes[0].skill = Skill{"Skill", std::move(effects)};
    level.battle.waves = {{std::move(enemies)}};
    return level;
}

std::vector<int> enemyHealth(const Session& session) {
    std::vector<int> health;
    for (const FighterState& enemy : session.now().battle.enemies) health.push_back(enemy.health);
    return health;
}

FighterState heroOf(const Session& session, int index = 0) {
    return session.now().battle.heroes.at(index);
}

double unfixed(std::int64_t damage) {
    return std::ldexp(static_cast<double>(damage), -kDamageBits);
}

TEST(Damage, FollowsThePowerOfTheRatio) {
    EXPECT_NEAR(unfixed(baseDamage(33, 834, 881, 135)), 30.6, 0.1);
    EXPECT_NEAR(2 * unfixed(baseDamage(33, 1'726, 758, 135)), 200.4, 0.1);
    Random random(10);
    for (int trial = 0; trial < 2'000; ++trial) {
        const int attack = 1 + random.below(5'000);
        const int defense = 1 + random.below(5'000);
        const int exponent = random.below(limits::kExponent + 1);
        const double exact = std::min(2e9, 40 * std::pow(static_cast<double>(attack) / defense, exponent / 100.0));
        ASSERT_NEAR(unfixed(baseDamage(40, attack, defense, exponent)), exact, 0.01 + exact * 1e-5);
    }
}

TEST(Damage, SaturatesAtTheLimits) {
    Level level = duel({foe(Line::Near, 0, 3, limits::kCount)});
    level.battle = {limits::kCount,    0,
                    limits::kExponent, limits::kCascadeBonus,
                    limits::kCount,    std::vector<Hero>(limits::kHeroes, {.color = 3, .attack = limits::kCount}),
                    level.battle.waves};
    level.battle.heroes[0].color = level.battle.heroes[1].color = 1;
    level.battle.waves[0].enemies[0].defense = 1;
    const Session session(level, kStrikes[0]);
    EXPECT_EQ(session.step(StepKind::Attack).strikes.at(0).amount, limits::kCount);
    EXPECT_EQ(session.now().status, Status::Won);
}

TEST(Damage, VarianceStaysWithinItsSpread) {
    Level level = duel({foe(Line::Near, 0, 3)});
    level.battle.variance = 25;
    std::set<int> amounts;
    for (level.seed = 0; level.seed < 200; ++level.seed)
        amounts.insert(Session(level, kStrikes[0]).step(StepKind::Attack).strikes.at(0).amount);
    EXPECT_EQ(*amounts.begin(), 30);
    EXPECT_EQ(*amounts.rbegin(), 50);
}

TEST(Combat, ALaterRoundReachesTheLineBehindWithItsBonus) {
    Level level = duel({foe(Line::Near, 0, 4, 10), foe(Line::Far, 0, 4)});
    draw(level, {". 1 .", ". 3 .", "2 4 3", "1 3 1"});
    level.battle.heroes.push_back({.color = 3});
    level.battle.cascadeBonus = 50;
    const Session session(level, "2,1-2,2");
    EXPECT_EQ(enemyHealth(session), (std::vector{0, 1'000 - 3 * 60}));
}

TEST(Combat, ATileThatHitsNobodyGivesDoubleMana) {
    Level level = duel({foe(Line::Near, 0, 2)});
    level.battle.heroes[0].mana = 100;
    EXPECT_EQ(heroOf(Session(level, kStrikes[0])).mana, 10 + 10 + 20);
}

TEST(Combat, LosingEveryHeroLoses) {
    Level level = duel({foe(Line::Near, 0, 3, 1'000, 2)});
    level.battle.heroes[0].health = 120;
    Session session(level, kStrikes[0]);
    EXPECT_EQ(heroOf(session).health, 120);
    session.play(kStrikes[1]);
    EXPECT_EQ(session.now().loss, Loss::HeroesDead);
}

TEST(Skills, NeedFullManaAndALivingTargetAndCostNoMove) {
    Session session(duel({foe(Line::Near, 0, 3, 100), foe(Line::Near, 5, 3, 1'000, 2)},
                         {{EffectType::Damage, EffectTarget::Opponent, 200}}));
    EXPECT_EQ(session.game.refusal(moveOf("skill:0@1")), Refusal::NoMana);
    session.play(kStrikes[0]);
    EXPECT_EQ(session.game.refusal(moveOf("skill:0@0")), Refusal::BadTarget);
    EXPECT_EQ(session.game.refusal(moveOf("skill:1@1")), Refusal::NoSkill);
    session.play("skill:0@1");
    EXPECT_EQ(enemyHealth(session), (std::vector{0, 1'000 - 240}));
    EXPECT_EQ(heroOf(session), (FighterState{1'000, 0}));
    EXPECT_EQ(session.now().movesPlayed, 1);
    EXPECT_EQ(session.now().battle.enemies.at(1).countdown, 1);
}

TEST(Skills, ReachNeighboursOrAll) {
    const std::vector enemies{foe(Line::Near, 5, 3), foe(Line::Near, 8, 2), foe(Line::Middle, 6, 2),
                              foe(Line::Far, 5, 3), foe(Line::Near, 12, 2)};
    const auto after = [&](EffectTarget target) {
        return enemyHealth(
            Session(duel(enemies, {{EffectType::Damage, target, 100}}), std::string(kStrikes[0]) + " skill:0@0"));
    };
    EXPECT_EQ(after(EffectTarget::Neighbors), (std::vector{880, 880, 880, 1'000, 1'000}));
    EXPECT_EQ(after(EffectTarget::AllOpponents), std::vector(5, 880));
}

TEST(Skills, HealingStopsAtFullHealth) {
    const auto after = [](int power) {
        return heroOf(Session(duel({foe(Line::Near, 0, 3, 1'000, 1)}, {{EffectType::Heal, EffectTarget::Self, power}}),
                              std::string(kStrikes[0]) + " skill:0@0"))
            .health;
    };
    EXPECT_EQ(after(5), 1'000 - 120 + 50);
    EXPECT_EQ(after(50), 1'000);
}

TEST(Effects, ChangeAStatForTheirTurns) {
    const auto damageOfTiles = [](const Effect& effect) {
        Level level = duel({foe(Line::Near, 5, 3), foe(Line::Near, 10, 3)}, {effect});
        Session session(level, std::string(kStrikes[0]) + " skill:0@0");
        std::vector<int> amounts;
        for (const char* strike : {kStrikes[1], kStrikes[2]}) {
            session.play(strike);
            amounts.push_back(session.step(StepKind::Attack).strikes.at(0).amount);
        }
        return amounts;
    };
    EXPECT_EQ(damageOfTiles({EffectType::AttackUp, EffectTarget::Self, 50, 1}), (std::vector{60, 40}));
    EXPECT_EQ(damageOfTiles({EffectType::AttackDown, EffectTarget::Self, 50, 2}), (std::vector{20, 20}));
    EXPECT_EQ(damageOfTiles({EffectType::DefenseDown, EffectTarget::AllOpponents, 50, 1}), (std::vector{80, 40}));
    EXPECT_EQ(damageOfTiles({EffectType::DefenseUp, EffectTarget::AllOpponents, 100, 1}), (std::vector{20, 40}));
}

TEST(Effects, ANewOneReplacesItsTypeAndDamageOverTimeRunsOut) {
    Session session(duel({foe(Line::Far, 20, 2)}, {{EffectType::DamageOverTime, EffectTarget::Opponent, 50, 2}}));
    for (const char* move : {kStrikes[0], "skill:0@0", kStrikes[1], "skill:0@0"}) session.play(move);
    EXPECT_EQ(session.now().battle.enemies.at(0).effects,
              (std::vector<ActiveEffect>{{EffectType::DamageOverTime, 60, 2}}));
    for (const char* move : {kStrikes[2], kStrikes[3]}) session.play(move);
    EXPECT_EQ(session.now().battle.enemies.at(0), (FighterState{1'000 - 3 * 60, 0, 5}));
}

TEST(Effects, AnEnemyWithFullManaStrikesWhateverItsCounter) {
    Enemy witch = foe(Line::Near, 0, 3);
    witch.mana = 30;
    witch.skill = Skill{"Hex", {{EffectType::Damage, EffectTarget::AllOpponents, 300}}};
    const Session session(duel({witch}), kStrikes[0]);
    EXPECT_EQ(heroOf(session).health, 1'000 - 360);
    EXPECT_EQ(session.now().battle.enemies.at(0), (FighterState{880, 0, 8}));
}

Enemy caster(std::vector<Effect> effects, int turns = 9) {
    Enemy enemy = foe(Line::Near, 0, 5, 1'000, turns);
    enemy.mana = 30;
    enemy.skill = Skill{"Spell", std::move(effects)};
    return enemy;
}

TEST(Effects, AShieldTakesDamageUntilItIsSpent) {
    Level level = duel({foe(Line::Near, 0, 3), foe(Line::Near, 5, 3)});
    level.battle.stageRules = {{{.type = EffectType::Shield, .power = 10}, StageTime::Start, Camp::Enemies}};
    const Session session(level, kStrikes[0]);
    EXPECT_EQ(enemyHealth(session), (std::vector{980, 1'000}));
    EXPECT_TRUE(session.now().battle.enemies[0].effects.empty());
    EXPECT_EQ(session.now().battle.enemies[1].effects, (std::vector<ActiveEffect>{{EffectType::Shield, 100, 2}}));
}

TEST(Effects, ACounterAnswersTilesAndBlows) {
    Level level = duel({foe(Line::Near, 0, 3, 1'000, 1)});
    for (const Camp side : {Camp::Heroes, Camp::Enemies})
        level.battle.stageRules.push_back({{.type = EffectType::Counter, .power = 50}, StageTime::Start, side});
    const Session session(level, kStrikes[0]);
    EXPECT_EQ(session.step(StepKind::Counter).strikes.at(0).amount, 60);
    EXPECT_EQ(heroOf(session).health, 1'000 - 60 - 120);
    EXPECT_EQ(enemyHealth(session), std::vector{1'000 - 120 - 60});
}

TEST(Effects, SilenceAndTauntRefuseASkill) {
    const Session silenced(duel({caster({{EffectType::Silence}})}, {Effect{}}), kStrikes[0]);
    EXPECT_EQ(silenced.game.refusal(Move::skill(0, 0)), Refusal::Silenced);
    const Session taunted(duel({caster({{EffectType::Taunt, EffectTarget::Self}}), foe(Line::Far, 0, 3)}, {Effect{}}),
                          kStrikes[0]);
    EXPECT_EQ(taunted.game.refusal(Move::skill(0, 1)), Refusal::Taunted);
    EXPECT_EQ(taunted.game.refusal(Move::skill(0, 0)), std::nullopt);
}

TEST(Effects, HeroesCannotFillEachOthersBarsForEver) {
    Level level = duel({foe(Line::Near, 0, 3)}, {{EffectType::GainMana, EffectTarget::AllAllies, 100}});
    level.battle.heroes.push_back(level.battle.heroes[0]);
    level.battle.heroes[1].color = 4;
    Session session(level, std::string(kStrikes[0]) + " skill:0@0 skill:1@0");
    EXPECT_EQ(heroOf(session, 0).mana, 29);
    EXPECT_EQ(heroOf(session, 1).mana, 29);
}

TEST(Effects, TheFallenReturnWithAShareOfTheirHealth) {
    Enemy minion = foe(Line::Near, 5, 3, 100, 4);
    Session session(duel({caster({{EffectType::Revive, EffectTarget::Ally, 40}}), minion}), kStrikes[1]);
    EXPECT_EQ(enemyHealth(session).at(1), 0);
    session.play(kStrikes[0]);
    EXPECT_EQ(enemyHealth(session).at(1), 40);
    EXPECT_EQ(session.now().battle.enemies[1].countdown, 3);
}

TEST(Phases, BeginAtTheirShareOfHealthAndChangeTheStats) {
    Level level = duel({foe(Line::Near, 0, 3, 240)});
    level.battle.waves[0].enemies[0].phases = {{.below = 50, .attack = 200, .turns = 1}};
    const Session session(level, kStrikes[0]);
    EXPECT_EQ(session.step(StepKind::Phase).after.battle.enemies.at(0).phase, 1);
    EXPECT_EQ(heroOf(session).health, 1'000 - 240);
    ++level.battle.waves[0].enemies[0].health;
    EXPECT_EQ(Session(level, kStrikes[0]).now().battle.enemies.at(0).phase, 0);
}

TEST(BoardSkills, PlaceUnderTheEnemyAndTakeNoWinBack) {
    Level level = duel({caster({{.type = EffectType::Place, .piece = "ice", .count = 9, .ownColumns = true}})});
    const Session session(level, kStrikes[0]);
    EXPECT_EQ(session.step(StepKind::Place).changes.size(), 4U);
    EXPECT_TRUE(session.rows(Layer::Floor).at(0).starts_with("ice ice ice ice . ."));
    level.board.floor[(Cell{0, 0})] = findElement(level, "ice")->token();
    level.goals = {{GoalType::Clear, "ice"}};
    EXPECT_EQ(Session(level, kStrikes[0]).now().status, Status::Won);
}

}  // namespace
}  // namespace mw::test
