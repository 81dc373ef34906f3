#include "core/analysis/problems.h"
#include "core/formats/profile/built_in.h"
#include "core/formats/profile/game_file.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

/// One of our own levels in a kit's format.
struct KitFile {
    explicit KitFile(const std::string& name) : KitFile(name, fileBytes(sourcePath("tests/data/kits/" + name))) {}
    KitFile(const std::string& name, std::string text)
        : bytes(std::move(text)),
          profile(*builtInProfile(name.substr(0, name.find('.')))),
          level(accepted(importLevel(bytes)).level) {}

    GameFile written() const { return accepted(writeGameFile(level, profile, originalOf(level, profile))); }
    void paint(Cell cell, const char* token, Layer layer = Layer::Pieces) {
        level.board.layer(layer)[cell] = accepted(parseToken(token, level, layer));
    }

    std::string bytes;
    const Profile& profile;
    Level level;
};

constexpr const char* kSwapKit = "candy-match-3-kit.json";
constexpr const char* kBlastKit = "puzzle-match-kit.json";
constexpr const char* kTextKit = "jelly-garden.txt";

std::string lossWords(const GameFile& file) {
    std::string words;
    for (const FormatLoss& loss : file.losses) words += loss.message + '\n';
    return words;
}

}  // namespace

TEST(Kits, EachIsToldFromItsContentAndComesBackTheSame) {
    for (const char* name : {kSwapKit, kBlastKit, kTextKit}) {
        KitFile kit(name);
        EXPECT_EQ(profileFitting(kit.bytes), &kit.profile) << name;
        kit.level = accepted(readLevel(writeLevel(kit.level))).level;
        EXPECT_EQ(kit.written().bytes, kit.bytes) << name;
        EXPECT_EQ(lossWords(kit.written()), "") << name;
        for (const Problem& problem : findProblems(kit.level))
            EXPECT_NE(problem.severity, Severity::Error) << name << ": " << problem.message;
    }
}

TEST(Kits, OtherFilesAreNotTakenForOne) {
    EXPECT_EQ(profileFitting(version1File("swap.json")), nullptr);
    EXPECT_EQ(profileFitting(R"({"elementType": 1, "limitType": 0, "tiles": [[1]]})"), nullptr);
    EXPECT_EQ(profileFitting("MODE 0\nSIZE 3/2\nLIMIT 0/9\nCOLOR LIMIT 4\n1 2 3\n3 2 1"), nullptr);
}

TEST(Kits, TheSwapKitBringsItsElementsGoalsAndItems) {
    const Level level = KitFile(kSwapKit).level;
    EXPECT_EQ(layerText(level), "# ? ? ? / ? 3+row ? ? / acorn ? ? ? / ? ? crate ? / block ? . ?");
    EXPECT_EQ(layerText(level, Layer::Floor), ". . . . / . . . . / . grass frost rime / . . . . / . . . .");
    EXPECT_EQ(level.board.cover[(Cell{3, 3})].element, "latch");
    EXPECT_EQ(level.colorWeights, (std::vector{1, 0, 1, 1, 0, 1}));
    EXPECT_EQ(level.goals, (std::vector<Goal>{{GoalType::Collect, "frost", 2}, {GoalType::Drop, "acorn", 2}}));
    EXPECT_EQ(level.quotas, (std::vector<Quota>{{.piece = "acorn", .total = 2}}));
    ASSERT_EQ(level.board.spawners.size(), 4U);
    EXPECT_EQ(level.board.spawners.back().cell, (Cell{1, 0}));
    EXPECT_EQ(level.board.spawners.back().choices.at(1).weight, 5);
    EXPECT_EQ(level.board.exits.at(0).cell, (Cell{3, 0}));
}

TEST(Kits, TheBlastKitHasItsThresholdsClockAndGravity) {
    KitFile kit(kBlastKit);
    EXPECT_EQ(layerText(kit.level), "? ? bomb / egg 2 ? / crate ? #");
    EXPECT_EQ(std::tie(kit.level.seconds, kit.level.moves, kit.level.rules.rainbowAt), std::tuple(40, 0, 7));
    const KitFile upward(kBlastKit, edited(kit.bytes, "\"limit\"", R"("gravitydirection": "BottomToTop", "limit")"));
    EXPECT_EQ(upward.level.rules.gravity, Direction::Up);
    EXPECT_EQ(upward.level.board.spawners.back().cell, (Cell{2, 1}));
    kit.level.rules.gravity = Direction::Up;
    EXPECT_TRUE(says(lossWords(kit.written()), "gravity"));
}

TEST(Kits, NewCellsAndGoalsKeepTheGamesOwnNamespace) {
    KitFile kit(kSwapKit);
    kit.paint({4, 2}, "?");
    kit.paint({0, 3}, ".");
    kit.paint({0, 0}, "moss");
    kit.level.goals.push_back({GoalType::Clear, "moss"});
    const GameFile file = kit.written();
    EXPECT_EQ(lossWords(file), "");
    EXPECT_TRUE(says(file.bytes, R"("type": "Chocolate", "elementType": "None", "$type": "Pond.SpecialBlockTile"})"));
    EXPECT_TRUE(says(file.bytes, R"({"$type": "Pond.DestroyAllChocolateGoal"})"));
    EXPECT_TRUE(says(file.bytes, "    null,\n"));
    EXPECT_FALSE(says(file.bytes, "\"\""));
}

TEST(Kits, SpawnersFollowTheGoalsButHoldNoWeightsOfTheirOwn) {
    KitFile kit(kSwapKit);
    kit.level.goals.back().count = 4;
    EXPECT_EQ(lossWords(kit.written()), "");
    EXPECT_EQ(kit.written().readBack.quotas.at(0).total, 4);
    kit.level.board.spawners.back().choices.back().weight = 50;
    EXPECT_TRUE(says(lossWords(kit.written()), "spawners"));
}

TEST(Kits, TheTextKitChoosesItsModeByTheGoals) {
    KitFile kit(kTextKit);
    EXPECT_EQ(layerText(kit.level, Layer::Floor), ". . . . / . ice ice:2 . / . . ice . / . . . .");
    EXPECT_EQ(kit.level.goals, (std::vector<Goal>{{GoalType::Clear, "ice"}}));
    kit.level.goals = {{GoalType::Drop, "duckling", 3}};
    EXPECT_EQ(kit.written().bytes, edited(edited(edited(kit.bytes, "MODE 3", "MODE 2"), "COUNT 0/0", "COUNT 0/3"),
                                          "ITEMS 0/0", "ITEMS 0/2"));
    const KitFile empty(kTextKit, edited(kit.bytes, "MODE 3", "MODE 1"));
    EXPECT_EQ(empty.level.goals, (std::vector<Goal>{{GoalType::Score, "", 150}}));
}

TEST(BuiltInProfiles, SurviveTheirOwnFileAndWriteANewLevel) {
    for (const Profile& profile : builtInProfiles()) {
        EXPECT_EQ(accepted(readProfile(writeProfile(profile))).profile, profile) << profile.name;
        Level level = blankLevel(profile, 5, 3);
        level.moves = 12;
        if (profile.name != "cubes") level.goals = {{GoalType::Score, "", 700}};
        if (profile.container == Container::Text) level.stars[0] = 700;
        const GameFile file = accepted(writeGameFile(level, profile, {}));
        EXPECT_EQ(lossWords(file), "") << profile.name;
        EXPECT_EQ(accepted(importLevel(file.bytes)).level.board, level.board) << profile.name;
    }
}

TEST(BuiltInProfiles, AGoalInAnEmptyListIsSpelledAsInTheBlankFile) {
    const Profile& profile = *builtInProfile("puzzle-match-kit");
    Level level = blankLevel(profile, 2, 2);
    const std::string bare = accepted(writeGameFile(level, profile, {})).bytes;
    level.goals = {{GoalType::Collect, "2", 9}};
    EXPECT_TRUE(says(accepted(writeGameFile(level, profile, bare)).bytes, "Game.Common.CollectBlockGoal"));
}

TEST(BuiltInProfiles, ACubesGameSetsItsOwnCodesAndThresholds) {
    const std::string own =
        edited(edited(writeProfile(*builtInProfile("cubes")), "\"bo\"", "\"box\""), "\"lineAt\": 0", "\"lineAt\": 4");
    const Level level = accepted(readGameLevel(R"({"grid_width": 2, "grid_height": 1, "grid": ["box", "r"]})",
                                               accepted(readProfile(own)).profile))
                            .level;
    EXPECT_EQ(std::tuple(layerText(level), level.rules.lineAt), std::tuple("crate 1", 4));
}

}  // namespace mw
