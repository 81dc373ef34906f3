#include "core/edit/skills.h"

#include <gtest/gtest.h>

#include "core/edit/presets.h"
#include "core/formats/level_json.h"

namespace mw {
namespace {

TEST(Skills, AnotherTypeChangesSidesOnlyWhereItMust) {
    const Effect storm{EffectType::Damage, EffectTarget::AllOpponents, 130};
    EXPECT_EQ(withEffectType(storm, EffectType::Damage), storm);
    EXPECT_EQ(withEffectType(storm, EffectType::Heal), (Effect{EffectType::Heal, EffectTarget::AllAllies, 30}));
    const Effect shield{EffectType::DefenseUp, EffectTarget::Self, 55, 2};
    EXPECT_EQ(withEffectType(shield, EffectType::AttackUp), (Effect{EffectType::AttackUp, EffectTarget::Self, 55, 2}));
    EXPECT_EQ(withEffectType(shield, EffectType::DefenseDown).target, EffectTarget::Opponent);
}

TEST(Skills, EveryTemplateSurvivesASave) {
    Level level = presetLevel(Preset::Battle);
    for (int variety = 0; variety < kStarterEnemies; ++variety) {
        level.battle.heroes = {starterHero(variety % limits::kColors + 1)};
        level.battle.waves = {Wave{.enemies = {starterEnemy(variety)}}};
        const Result<LoadedLevel> loaded = readLevel(writeLevel(level));
        ASSERT_TRUE(loaded);
        EXPECT_EQ(loaded->level.battle, level.battle);
    }
}

}  // namespace
}  // namespace mw
