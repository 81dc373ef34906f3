#include <gtest/gtest.h>

#include "core/edit/comments.h"
#include "core/edit/reshape.h"
#include "core/formats/conflict_markers.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "core/review/difference.h"
#include "core/review/merge.h"
#include "tests/core/support/boards.h"
#include "tests/core/test_files.h"

namespace mw::test {
namespace {

/// A swap level with these keys, and with these under `board` after its pieces.
Level reviewed(const std::string& pieces, const std::string& keys = {}, const std::string& board = {}) {
    std::string rows = '"' + pieces + '"';
    for (std::size_t at = rows.find('/'); at != std::string::npos; at = rows.find('/')) rows.replace(at, 1, R"(", ")");
    const Result<LoadedLevel> loaded =
        readLevel(R"({"mode": "swap", "board": {"pieces": [)" + rows + "], " + board + "}, " + keys + '}');
    if (!loaded) throw std::runtime_error(loaded.error().message);
    return loaded->level;
}

Rows changesBetween(const Level& before, const Level& after) {
    const LevelDifference difference = differenceOf(before, after);
    Rows lines;
    for (const SettingChange& change : difference.settings) lines.push_back(sentenceOf(change));
    for (const CellChange& change : difference.cells) lines.push_back(toText(change.cell) + ": " + sentenceOf(change));
    return lines;
}

void expectMerge(const Level& base, const Level& ours, const Level& theirs, const Level& wanted,
                 const Rows& conflicts = {}) {
    const MergedLevel merged = mergeLevels(base, ours, theirs);
    EXPECT_EQ(writeLevel(merged.level), writeLevel(wanted));
    Rows lines;
    for (const MergeConflict& conflict : merged.conflicts) lines.push_back(sentenceOf(conflict));
    EXPECT_EQ(lines, conflicts);
}

Level battleOfTwoWaves() {
    Level level = blankLevel(Mode::Battle, 7, 5);
    Enemy imp;
    imp.name = "Imp";
    Enemy ogre = imp;
    ogre.name = "Ogre";
    ogre.column = 3;
    level.battle.waves = {{{imp}}, {{imp, ogre}}};
    return level;
}

TEST(Difference, NamesSettingsAsTheFormsDo) {
    EXPECT_EQ(
        changesBetween(reviewed("? ?", R"("goals": [{"type": "collect", "target": "2", "count": 9}], "tags": ["a"])"),
                       reviewed("? ?", R"("moves": 20, "targetWinRate": 0.4, "rules": {"lineAt": 0, "slide": false},
                                "goals": [{"type": "collect", "target": "2", "count": 12}], "studio": [1])")),
        (Rows{"Target win rate: none → 40%", "Moves: no limit → 20",
              "Goal: collect 9 of colour 2 → collect 12 of colour 2", "Rules › Tiles slide diagonally: on → off",
              "Rules › Line from: 4 → never", "Tag removed: \"a\"", "Key \"studio\" added: [1]"}));
}

TEST(Difference, ListsACellOnceWithAllItsLayersAndFixtures) {
    const Level after = reviewed("crate ?", {}, R"("floor": ["ice ."], "exits": [{"cell": {"row": 0, "column": 1}}])");
    EXPECT_EQ(changesBetween(reviewed("? ?", {}, R"("walls": [{"cell": {"row": 0, "column": 0}, "side": "right"}])"),
                             withComment(after, {0, 1}, "why?")),
              (Rows{"0,0: ? → crate; ice added; wall right removed", "0,1: exit added; comment \"why?\" added"}));
}

TEST(Difference, FindsTheEnemyInItsWave) {
    Level after = battleOfTwoWaves();
    after.battle.waves[1].enemies[1].health = 5;
    after.battle.waves.insert(after.battle.waves.begin(), Wave());
    EXPECT_EQ(changesBetween(battleOfTwoWaves(), after),
              (Rows{"Wave 1 added: no enemies", "Wave 3 › Enemy Ogre › Health: 1000 → 5"}));
    const SettingChange change = differenceOf(battleOfTwoWaves(), after).settings.back();
    EXPECT_EQ(std::tuple(change.key, change.wave, change.enemy), std::tuple("battle.waves[2].enemies[1].health", 2, 1));
}

TEST(Difference, AnInsertedRowMovesNoCell) {
    EXPECT_EQ(changesBetween(reviewed("1 2 3/crate # ?/? ? stone"), reviewed("1 2/? 4/crate #/? ?")),
              (Rows{"Size: 3×3 → 2×4, new row 1, without column 2", "1,1: ? → 4"}));
}

TEST(Difference, APacksRuleForAllModesIsListedOnce) {
    Pack after{.name = "Pond"};
    for (Rules& rules : after.rules) rules.lineAt = 9;
    after.rulesFor(Mode::Link).shuffles = 1;
    const std::vector<SettingChange> changes = differenceOf(Pack(), after);
    ASSERT_EQ(changes.size(), 3U);
    EXPECT_EQ(sentenceOf(changes[1]), "Rules › Line from: 4 → 9");
    EXPECT_EQ(changes[2].key, "linkRules.shuffles");
}

TEST(Merge, JoinsTheLayersOfOneCellButNotUnderAHole) {
    const Level icy = reviewed("? ?", {}, R"("floor": ["ice ."])");
    expectMerge(reviewed("? ?"), reviewed("2 ?"), icy, reviewed("2 ?", {}, R"("floor": ["ice ."])"));
    expectMerge(reviewed("? ?"), reviewed("# ?"), icy, reviewed("# ?"),
                {"Pieces at 0,0: was ?, ours #, theirs ? and ice; ours is kept"});
    const Level exit = reviewed("? ?", {}, R"("exits": [{"cell": {"row": 0, "column": 0}}])");
    expectMerge(reviewed("? ?"), reviewed("# ?"), exit, reviewed("# ?"),
                {"Pieces at 0,0: was ?, ours #, theirs ? and exit; ours is kept"});
    expectMerge(reviewed("? ?"), exit, reviewed("# ?"), exit,
                {"Pieces at 0,0: was ?, ours ? and exit, theirs #; ours is kept"});
}

TEST(Merge, NeverTearsALargeElement) {
    expectMerge(reviewed("? ? ?"), reviewed("? 1 ?"), reviewed("crate:width=2 + 3"), reviewed("? 1 3"),
                {"Pieces at 0,0 to 0,1: was ?, ours ? and 1, theirs crate:width=2; ours is kept"});
}

TEST(Merge, CarriesAnEditAcrossAResize) {
    const Level base = reviewed("1 2/3 4");
    const Level edited = withComment(reviewed("1 2/3 crate"), {1, 1}, "hard");
    expectMerge(base, withRowInserted(base, 0), edited, withRowInserted(edited, 0));
    expectMerge(base, withRowInserted(base, 1), reviewed("? 1 2/5 3 4"), reviewed("? 1 2/? ? ?/5 3 4"));
    expectMerge(base, reviewed("1 2/3 crate"), reviewed("1 2"), reviewed("1 2"),
                {"Resized cell at 1,1: was 4, ours crate; the other side's resize is kept"});
    expectMerge(base, reviewed("1 2/3 4/? ?"), reviewed("? ?/1 5/3 4"), reviewed("1 5/3 4/? ?"),
                {"Size: was 2×2, ours 2×3, new row 2, theirs 2×3, new row 0; ours is kept"});
}

TEST(Merge, GoesItemByItem) {
    const auto with = [](const std::string& goals, const std::string& tags) {
        return reviewed("?", R"("goals": [)" + goals + R"(], "tags": [)" + tags + ']');
    };
    const std::string score = R"({"type": "score", "count": 5})";
    const std::string more = R"({"type": "score", "count": 7})";
    const std::string ice = R"({"type": "clear", "target": "ice"})";
    expectMerge(with(score, R"("a", "b")"), with(ice + ',' + score, R"("b", "c")"), with(more, R"("a", "b", "d", "c")"),
                with(ice + ',' + more, R"("b", "d", "c")"));
    expectMerge(with(score, ""), with("", ""), with(more, ""), with("", ""),
                {"Goal: was score 5, ours none, theirs score 7; ours is kept"});
}

TEST(Merge, FollowsAnEnemyWhoseWaveHasMoved) {
    Level ours = battleOfTwoWaves();
    ours.battle.waves[1].enemies[1].line = Line::Far;
    Level theirs = battleOfTwoWaves();
    theirs.battle.waves[1].enemies[1].health = 5;
    std::swap(theirs.battle.waves[0], theirs.battle.waves[1]);
    Level wanted = theirs;
    wanted.battle.waves[0].enemies[1].line = Line::Far;
    expectMerge(battleOfTwoWaves(), ours, theirs, wanted);
}

TEST(Merge, GoesIntoUnknownKeys) {
    expectMerge(
        reviewed("?", R"("studio": {"a": 1, "b": 1}, "x": 1)"), reviewed("?", R"("studio": {"a": 2, "b": 1}, "x": 2)"),
        reviewed("?", R"("studio": {"a": 1, "c": 3}, "x": 3)"), reviewed("?", R"("studio": {"a": 2, "c": 3}, "x": 2)"),
        {"Key \"x\": was 1, ours 2, theirs 3; ours is kept"});
}

TEST(Merge, KeepsARemovedElementThatTheOtherSidePainted) {
    const std::string reed = R"("elements": [{"name": "reed"}])";
    expectMerge(reviewed("? ?", reed), reviewed("1 ?"), reviewed("? reed", reed), reviewed("1 reed", reed),
                {"Element reed: ours removed, theirs in use; it is kept"});
}

TEST(Merge, LeavesOutOnlyWhatDoesNotFit) {
    Level base = reviewed("?");
    for (int count = 1; count < limits::kGoals; ++count)
        base.goals.push_back({GoalType::Collect, "e" + std::to_string(count), 1});
    Level ours = base;
    ours.goals.push_back({GoalType::Score, "", 1});
    Level theirs = base;
    theirs.goals.push_back({GoalType::Clear, "ice"});
    theirs.moves = 7;
    const MergedLevel merged = mergeLevels(base, ours, theirs);
    ours.moves = 7;
    EXPECT_TRUE(merged.level == ours);
    ASSERT_EQ(merged.conflicts.size(), 1U);
    EXPECT_EQ(merged.conflicts[0].key, "goals");
}

TEST(Merge, KeepsBothRepliesToAComment) {
    const auto saying = [](const std::string& text) { return withComment(reviewed("?"), {}, text); };
    expectMerge(saying(""), saying("Too hard"), saying("Nice"), saying("Too hard\nNice"));
    expectMerge(saying("Why?"), saying("Why?\nA"), saying("Why?\nB"), saying("Why?\nA\nB"));
    expectMerge(saying("Why?"), saying("A"), saying("B"), saying("A"),
                {R"(Comment at 0,0: was "Why?", ours "A", theirs "B"; ours is kept)"});
}

TEST(Merge, JoinsPacksAndNamesARuleOnce) {
    const auto pack = [](const std::string& keys) { return readPack('{' + keys + '}')->pack; };
    const MergedPack merged = mergePacks(
        pack(R"("name": "Farm", "elements": [{"name": "hay"}, {"name": "mud"}])"),
        pack(R"("name": "Ranch", "rules": {"tileScore": 15}, "blastRules": {"minGroup": 3}, "studio": {"a": 1},
                "elements": [{"name": "hay", "hits": 2}, {"name": "mud"}, {"name": "pig"}])"),
        pack(R"("name": "Farm", "rules": {"tileScore": 20}, "blastRules": {"minGroup": 4}, "studio": {"b": 2},
                "swapRules": {"swapFires": true}, "tuneLimits": {"mostMoves": 30},
                "elements": [{"name": "hay", "falls": true}, {"name": "cow"}])"));
    EXPECT_EQ(writePack(merged.pack),
              writePack(pack(R"("name": "Ranch", "rules": {"tileScore": 15}, "blastRules": {"minGroup": 3},
                "studio": {"a": 1, "b": 2}, "swapRules": {"swapFires": true}, "tuneLimits": {"mostMoves": 30},
                "elements": [{"name": "hay", "hits": 2, "falls": true}, {"name": "pig"}, {"name": "cow"}])")));
    Rows keys;
    for (const MergeConflict& conflict : merged.conflicts) keys.push_back(conflict.key);
    std::sort(keys.begin(), keys.end());
    EXPECT_EQ(keys, (Rows{"blastRules.minGroup", "rules.tileScore"}));
}

TEST(Merge, TakesEverySettingOfAPackFromTheSideThatChangedIt) {
    const Pack full = readPack(fileBytes(sourcePath("tests/data/release-1.1/levels/pack/matchwright-pack.json")))->pack;
    EXPECT_TRUE(mergePacks({}, {}, full).pack == full);
    EXPECT_TRUE(mergePacks(full, full, {}).pack == Pack());
}

TEST(ConflictMarkers, GiveBackBothFilesAndTheBase) {
    const auto sides = sidesOf("a\r\n<<<<<<< HEAD\r\nb\r\n||||||| 1f\r\nc\r\n=======\r\n>>>>>>> easier\r\ne");
    ASSERT_TRUE(sides);
    EXPECT_EQ(std::tuple(sides->ours, sides->theirs, sides->base), std::tuple("a\r\nb\r\ne", "a\r\ne", "a\r\nc\r\ne"));
    EXPECT_EQ(std::tuple(sides->oursName, sides->theirsName, sides->line), std::tuple("HEAD", "easier", 2));
    EXPECT_FALSE(sidesOf("<<<<<<<\n=======\n>>>>>>>")->base);
    for (const char* text :
         {"", "<<<<<<< a\n=======\n", "<<<<<<<<\n=======\n>>>>>>>", "<<<<<<<\n<<<<<<<\n=======\n>>>>>>>"})
        EXPECT_FALSE(sidesOf(text)) << text;
}

}  // namespace
}  // namespace mw::test
