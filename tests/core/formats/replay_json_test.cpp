#include "core/formats/replay_json.h"

#include <functional>
#include <set>

#include "core/analysis/verify.h"
#include "tests/core/formats/reading.h"

namespace mw {

TEST(ReplayFile, Version1SavesUnchangedAndStillVerifies) {
    for (const std::string mode : EnumNames<Mode>::names) {
        const std::string bytes = version1File("replays/" + mode + ".json");
        const Replay replay = accepted(readReplay(bytes)).replay;
        EXPECT_EQ(writeReplay(replay), bytes);
        const Verdict verdict = Verifier(version1Level(mode)).verify(replay);
        EXPECT_EQ(verdict.kind, Verdict::Kind::Valid) << mode << ": " << verdict.message;
    }
}

TEST(ReplayFile, OpensWithUnknownRulesButNotWithABadMove) {
    const std::string bytes = version1File("replays/swap.json");
    EXPECT_EQ(accepted(readReplay(edited(bytes, "\"rulesVersion\": 1", "\"rulesVersion\": 9"))).replay.rulesVersion, 9);
    EXPECT_TRUE(isRefused(readReplay(edited(bytes, "2,3-3,3", "left")), "moves[0]"));
    EXPECT_TRUE(isRefused(readReplay(version1File("swap.json")), "expected \"matchwright-replay\""));
}

TEST(Fingerprint, IgnoresWhatDoesNotAffectPlay) {
    Level level = version1Level("battle");
    const std::string before = fingerprint(level);
    level.id = level.name = level.notes = level.order = level.battle.heroes[0].name = "other";
    level.battle.waves[0].enemies[0].picture = "wolf";
    level.seed += 1;
    level.stars = {1, 2, 3};
    level.rules.shift = Shift::Left;
    level.elements.push_back({.name = "unused"});
    EXPECT_EQ(fingerprint(level), before);
}

TEST(Fingerprint, ChangesWithAllThatDoes) {
    using Alteration = std::function<void(Level&)>;
    const std::vector<std::pair<const char*, Alteration>> changes{
        {"swap", [](Level&) {}},
        {"swap", [](Level& level) { level.seed = 1; }},
        {"swap", [](Level& level) { level.moves = 19; }},
        {"swap", [](Level& level) { level.seconds = 10; }},
        {"swap", [](Level& level) { level.colors = 5; }},
        {"swap", [](Level& level) { level.goals[1].target = "3"; }},
        {"swap", [](Level& level) { level.rules.slide = false; }},
        {"swap", [](Level& level) { level.elements[3].leaves = "2+bomb"; }},
        {"swap",
         [](Level& level) {
             level.board.floor[{3, 1}].hits = 3;
         }},
        {"swap", [](Level& level) { level.board.walls[0].side = Direction::Down; }},
        {"swap", [](Level& level) { level.board.portals[0].to.reset(); }},
        {"swap", [](Level& level) { level.board.spawners[0].choices[0].weight = 2; }},
        {"swap", [](Level& level) { level.board.exits.clear(); }},
        {"swap", [](Level& level) { level.script.refills[0].lane = 0; }},
        {"swap", [](Level& level) { level.script.moves.clear(); }},
        {"battle", [](Level&) {}},
        {"battle", [](Level& level) { level.battle.exponent = 136; }},
        {"battle", [](Level& level) { level.battle.heroes[0].skill->effects[1].turns = 3; }},
        {"battle", [](Level& level) { level.battle.waves[1].enemies[0].column = 1; }},
        {"link", [](Level&) {}},
        {"link", [](Level& level) { level.rules.shift = Shift::Left; }},
    };
    std::set<std::string> seen;
    for (const auto& [name, change] : changes) {
        Level level = version1Level(name);
        change(level);
        EXPECT_TRUE(seen.insert(fingerprint(level)).second) << "change " << seen.size();
    }
}

}  // namespace mw
