#include "core/formats/pack_json.h"

#include "core/formats/game_export.h"
#include "core/model/replay.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

Pack orchardPack() {
    return accepted(readPack(version1File("pack/matchwright-pack.json"))).pack;
}

}  // namespace

TEST(PackFile, Version1SavesUnchanged) {
    EXPECT_EQ(writePack(orchardPack()), version1File("pack/matchwright-pack.json"));
}

TEST(PackFile, ALevelInheritsAndItsOwnSettingsWin) {
    const PackRef pack(orchardPack());
    const Level own = version1Level("pack/level10", pack);
    EXPECT_EQ(std::tie(own.rules.tileScore, own.rules.minGroup), std::tuple(15, 2));
    EXPECT_EQ(writeLevel(own), version1File("pack/level10.json"));
    EXPECT_EQ(version1Level("pack/wasps", pack).battle.heroes.at(0).name, "Pip");
    EXPECT_TRUE(isRefused(readLevel(version1File("pack/level2.json")), "\"barrel\" is not a known token"));
}

TEST(PackFile, AChangeReachesWhatIsInherited) {
    Pack pack = orchardPack();
    const Level level = version1Level("pack/level10", PackRef(pack));
    const Level barrels = version1Level("pack/level2", PackRef(pack));
    pack.rulesFor(Mode::Blast).tileScore = 99;
    pack.rulesFor(Mode::Blast).minGroup = 5;
    pack.elements.clear();
    const Rules rules = accepted(withChangedPack(level, PackRef(pack))).rules;
    EXPECT_EQ(std::tie(rules.tileScore, rules.minGroup), std::tuple(99, 2));
    EXPECT_TRUE(isRefused(withChangedPack(barrels, PackRef(pack)), "barrel"));
}

TEST(PackFile, AnExportStandsAlone) {
    for (const auto& [name, key] : {std::pair{"pack/level2", "BARREL"}, {"pack/wasps", "ENEMY_WASP"}}) {
        const Level level = version1Level(name, PackRef(orchardPack()));
        const std::string text = writeGameExport(level);
        EXPECT_TRUE(says(text, key));
        EXPECT_EQ(fingerprint(accepted(importLevel(text)).level), fingerprint(level));
    }
}

}  // namespace mw
