#include <set>

#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "core/formats/play_json.h"
#include "core/model/replay.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

const std::string kBossFile = R"({"version": 1, "mode": "battle", "board": {"pieces": ["? ? ? ?"]}, "battle": {
    "stageRules": [{"when": "turn", "side": "enemies", "type": "heal", "power": 5}],
    "waves": [{"enemies": [{"skill": {"effects": [{"type": "damage", "count": 7}]},
                            "phases": [{"below": 50, "color": 2, "attack": 150, "defense": 80, "turns": 2}]}]}]}})";

TEST(BattleJson, AStudiosOwnKeysStayInertEvenOnceTheMechanicIsUsed) {
    const LoadedLevel loaded = accepted(readLevel(kBossFile));
    Level level = loaded.level;
    EXPECT_TRUE(requirementsOf(level).empty());
    EXPECT_TRUE(says(loaded.notes, "bossPhases"));
    EXPECT_TRUE(says(writeLevel(level), R"("below": 50)"));
    level.battle.waves[0].enemies[0].phases = {{.below = 20}};
    level.battle.waves[0].enemies[0].skill->effects[0] = {
        .type = EffectType::Place,
        .piece = "crate",
        .extras = level.battle.waves[0].enemies[0].skill->effects[0].extras};
    level.battle.stageRules.emplace_back();
    EXPECT_EQ(accepted(readLevel(writeLevel(level))).level, level);
}

TEST(BattleJson, EachMechanicIsRequiredAndCountsInTheFingerprint) {
    const Level plain = accepted(readLevel(kBossFile)).level;
    std::set<std::string> prints{fingerprint(plain)};
    const auto expect = [&](Mechanic mechanic, const auto& change) {
        Level level = plain;
        change(level.battle, level.battle.waves[0].enemies[0]);
        EXPECT_EQ(requirementsOf(level), Mechanics{mechanic});
        EXPECT_TRUE(prints.insert(fingerprint(level)).second) << nameOf(mechanic);
    };
    expect(Mechanic::BattleEffects, [](Battle&, Enemy& it) { it.skill->effects[0].type = EffectType::Taunt; });
    expect(Mechanic::StageRules, [](Battle& it, Enemy&) { it.stageRules = {{{}, StageTime::Start, Camp::Heroes}}; });
    expect(Mechanic::StageRules, [](Battle& it, Enemy&) { it.stageRules = {{{}, StageTime::Start, Camp::Enemies}}; });
    for (const int below : {30, 40})
        expect(Mechanic::BossPhases, [&](Battle&, Enemy& it) { it.phases = {{.below = below}}; });
    for (const char* piece : {"crate", "vase"})
        expect(Mechanic::BoardSkills,
               [&](Battle&, Enemy& it) { it.skill->effects = {{.type = EffectType::Place, .piece = piece}}; });
}

TEST(BattleJson, ASnapshotNamesAnEnemysPhaseOnceItHasOne) {
    const Level level = accepted(readLevel(kBossFile)).level;
    Snapshot snapshot{{.battle = {.enemies = {{.health = 5}}}}, level.board};
    EXPECT_FALSE(says(compactText(snapshotJson(snapshot, level)), "phase"));
    snapshot.battle.enemies[0].phase = 2;
    EXPECT_TRUE(says(compactText(snapshotJson(snapshot, level)), R"("phase":2)"));
}

TEST(BattleJson, APacksTeamsAndTheirEffectsAreRequired) {
    Pack pack;
    pack.teams = {{"Weak", {{.skill = Skill{"Ward", {{EffectType::Shield}}}}}}, {"Strong"}};
    EXPECT_EQ(requirementsOf(pack), (Mechanics{Mechanic::BattleEffects, Mechanic::Teams}));
    EXPECT_EQ(accepted(readPack(writePack(pack))).pack, pack);
    EXPECT_TRUE(isRefused(readPack(edited(writePack(pack), "Strong", "Weak")), "same"));
    EXPECT_TRUE(accepted(readPack(R"({"version": 1, "teams": "red and blue"})")).pack.teams.empty());
}

}  // namespace
}  // namespace mw
