#include "core/base/random.h"
#include "core/formats/game_export.h"
#include "core/formats/profile/file_goals.h"
#include "core/formats/profile/file_path.h"
#include "core/formats/profile/game_file.h"
#include "tests/core/formats/game_formats.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

Profile profileOf(const std::string& text) {
    return accepted(readProfile(text)).profile;
}

Level gameLevel(const std::string& file, const Profile& profile, int index = 0) {
    return accepted(readGameLevel(file, profile, {}, index)).level;
}

std::vector<std::string> lossesOf(const GameFile& file) {
    std::vector<std::string> messages;
    for (const FormatLoss& loss : file.losses) messages.push_back(loss.message);
    return messages;
}

/// Fails the test if anything is lost.
std::string writtenWhole(const Level& level, const Profile& profile, const std::string& original, int index = 0) {
    const GameFile file = accepted(writeGameFile(level, profile, original, index));
    EXPECT_EQ(lossesOf(file), std::vector<std::string>()) << file.bytes;
    return file.bytes;
}

class ProfileForms : public testing::TestWithParam<int> {
protected:
    const GameFormat format = gameFormats()[GetParam()];
    const Profile profile = profileOf(format.profile);
};

TEST_P(ProfileForms, ReadsTheBoardAndGivesTheFileBack) {
    const Level level = gameLevel(format.file, profile);
    EXPECT_EQ(layerText(level), "# 1 ? / crate:2 ? ?");
    EXPECT_EQ(layerText(level, Layer::Floor), ". . . / . ice .");
    EXPECT_EQ(level.moves, 12);
    EXPECT_EQ(writtenWhole(level, profile, format.file), format.file);
    EXPECT_EQ(profileOf(writeProfile(profile)), profile);
    EXPECT_EQ(containerOf(format.file), profile.container);
}

TEST_P(ProfileForms, OnePaintedCellChangesOneCellInEveryEncoding) {
    for (const Encoding encoding : {Encoding::Bytes, Encoding::Utf16Little, Encoding::Utf16Big}) {
        const std::string file = encodedAs(format.file, encoding);
        Level level = gameLevel(file, profile);
        level.board.pieces[{0, 2}] = *parseToken("crate", level);
        level.moves = 7;
        EXPECT_EQ(writtenWhole(level, profile, file),
                  encodedAs(edited(edited(format.file, format.plain, format.painted), "12", "7"), encoding));
    }
}

TEST_P(ProfileForms, KeepsAnySeriesOfBoardsThatItsCodesCanState) {
    Random random(GetParam());
    std::string file = format.file;
    for (int step = 0; step < 30; ++step) {
        Level level = gameLevel(file, profile);
        if (step % 3 == 0) {
            const int width = 2 + static_cast<int>(random.below(5));
            level.board = Board(width, 2 + static_cast<int>(random.below(5)), Token::random());
        }
        for (const Cell cell : level.board.pieces.cells()) {
            constexpr std::array kPieces{"#", "?", "1", "crate", "crate:2", "?"};
            const std::size_t drawn = random.below(2 * kPieces.size());
            if (drawn >= kPieces.size()) continue;
            level.board.pieces[cell] = *parseToken(kPieces[drawn], level);
            level.board.floor[cell] = *parseToken(drawn == 5 ? "ice" : ".", level, Layer::Floor);
        }
        file = writtenWhole(level, profile, file);
        ASSERT_EQ(gameLevel(file, profile).board, level.board) << file;
    }
}

TEST_P(ProfileForms, ACutFileIsRefusedOrReadButNeverChanged) {
    for (std::size_t length = 0; length < format.file.size(); ++length) {
        const std::string file = format.file.substr(0, length);
        if (const auto loaded = readGameLevel(file, profile))
            EXPECT_EQ(accepted(writeGameFile(loaded->level, profile, file)).bytes, file);
        else
            EXPECT_FALSE(loaded.error().message.empty());
    }
}

INSTANTIATE_TEST_SUITE_P(All, ProfileForms, testing::Range(0, static_cast<int>(gameFormats().size())),
                         [](const auto& format) { return gameFormats()[format.param].name; });

constexpr const char* kRichProfile = R"({"name": "rich", "preset": "coloredSpecials", "elements": ["key"],
    "settings": [{"key": "moves", "path": "limit{;}[0]", "when": {"limit{;}[1]": "moves"}},
                 {"key": "seconds", "path": "limit{;}[0]", "when": {"limit{;}[1]": "time"}},
                 {"key": "colorList", "path": "colors", "codes": {"red": 1, "green": 2, "blue": 3, "gold": 4}},
                 {"key": "star1", "path": "stars[0]"}, {"key": "star2", "path": "stars[1]"}, {"key": "number", "path": "no"}],
    "goals": [{"type": "collect", "list": "goals", "match": {"$type": "Take"}, "count": "what{;}[0]", "target": "what{;}[1]",
               "targets": {"red": "1", "blue": "3"}},
              {"type": "score", "list": "goals", "match": {"$type": "Score"}, "count": "points"},
              {"type": "clear", "when": {"thaw": "true"}, "painted": ["ice"]}],
    "grids": [{"path": "rows", "form": "nested", "line": "{ }", "parts": [{"fields": ["{#1}"], "stack": true, "codes": {
        "o": "?", "r": "1", "g": "2", "c": "crate", "i": "ice", "k": "cake", "b": "+bomb", "f": "+fuse", "e": "@exit", "s": "@spawner",
        "w": "@wall:left", ">": "@belt:right", "p": "@portal-in:3", "q": "@portal-out:3", "<": "@gravity:left"}}]}],
    "blank": "{\"no\": 0, \"limit\": \"1;moves\", \"colors\": [\"red\"], \"goals\": [], \"rows\": [\"o o\"]}"})";
constexpr const char* kRichFile =
    R"({"no": 9, "limit": "20;moves", "colors": ["blue", "red"], "stars": [10, 20], "thaw": false,
    "goals": [{"$type": "Dance"}, {"$type": "Take", "what": "20;red"}], "rows": ["os rb k k", "op of k k", "o> ow> oq< ie"]})";

TEST(Profiles, CodesMeanSpecialsRidersLargeElementsAndFixtures) {
    const Level level = gameLevel(kRichFile, profileOf(kRichProfile));
    EXPECT_EQ(layerText(level), "? 1+bomb cake + / ? ?+fuse + + / ? ? ? ?");
    EXPECT_TRUE(level.rules.bombTwice);
    EXPECT_EQ(level.colorWeights, (std::vector{1, 0, 1}));
    EXPECT_EQ(level.goals, (std::vector<Goal>{{GoalType::Collect, "1", 20}}));
    const Board& board = level.board;
    EXPECT_EQ(board.spawners, (std::vector<Spawner>{{{0, 0}}}));
    EXPECT_EQ(board.exits, (std::vector<Exit>{{{2, 3}}}));
    EXPECT_EQ(board.walls, (std::vector<Wall>{{{2, 0}, Direction::Right}}));
    EXPECT_EQ(board.portals, (std::vector<Portal>{{Cell{1, 0}, Cell{2, 2}}}));
    EXPECT_EQ(board.conveyors, (std::vector<Conveyor>{{{{2, 0}, {2, 1}}}}));
    EXPECT_EQ(board.gravity, (std::vector<Pull>{{{2, 2}, Direction::Left}}));
}

TEST(Profiles, WritesLimitsColoursAndGoalsAndKeepsAGoalThatItDoesNotKnow) {
    const Profile profile = profileOf(kRichProfile);
    Level level = gameLevel(kRichFile, profile);
    level.moves = 0;
    level.seconds = 90;
    level.colorWeights = {0, 1, 1};
    level.stars[1] = 25;
    level.board.walls.clear();
    level.board.portals.front().from = Cell{1, 1};
    level.goals = {{GoalType::Collect, "3", 5}, {GoalType::Score, "", 800}, {GoalType::Clear, "ice"}};
    EXPECT_EQ(writtenWhole(level, profile, kRichFile),
              R"({"no": 9, "limit": "90;time", "colors": ["blue", "green"], "stars": [10, 25], "thaw": true,
    "goals": [{"$type": "Dance"}, {"$type": "Take", "what": "5;blue"}, {"points": 800, "$type": "Score"}], "rows": ["os rb k k", "o ofp k k", "o> o> oq< ie"]})");
}

TEST(Profiles, AGoalsTargetMayBeItsKey) {
    const Profile profile = profileOf(R"({"name": "keyed", "goals": [
        {"type": "collect", "count": "need.ruby", "target": "@key", "targets": {"ruby": "1", "box": "crate"}},
        {"type": "collect", "count": "need.luck", "target": "@key", "targets": {"ruby": "1", "box": "crate"}},
        {"type": "collect", "count": "need.box", "target": "@key", "targets": {"ruby": "1", "box": "crate"}}],
        "grids": [{"path": "g", "form": "nested", "parts": [{"codes": {"1": "?"}}]}]})");
    const std::string file = R"({"g": [[1, 1], [1, 1]], "need": {"ruby": 9, "luck": 2}})";
    Level level = gameLevel(file, profile);
    EXPECT_EQ(level.goals, (std::vector<Goal>{{GoalType::Collect, "1", 9}}));
    EXPECT_EQ(gamefile::unknownTargetsIn(file, profile), std::vector<std::string>{"luck"});
    level.goals = {{GoalType::Collect, "crate", 4}};
    EXPECT_EQ(writtenWhole(level, profile, file), edited(file, R"("ruby": 9)", R"("box": 4)"));
}

TEST(Profiles, NamesWhatTheFormatCannotHoldAndWritesTheNearest) {
    const Profile profile = profileOf(kRichProfile);
    Level level = gameLevel(kRichFile, profile);
    level.name = "Not a loss";
    level.board.pieces[{0, 0}] = *parseToken("crate:3", level);
    level.board.pieces[{0, 1}] = *parseToken("2+row", level);
    level.board.gravity.front().direction = Direction::Up;
    level.rules.bombRadius = 3;
    level.goals.push_back({GoalType::Collect, "4", 3});
    const GameFile file = accepted(writeGameFile(level, profile, kRichFile));
    EXPECT_EQ(lossesOf(file), (std::vector<std::string>{
                                  "The game's file cannot hold 2+row here; the game would get a tile of colour 2.",
                                  "The game's file cannot hold crate:3 here; the game would get crate.",
                                  "The game's file cannot hold the gravity here.",
                                  "The game's file cannot hold this level's rule bombRadius.",
                                  "The game's file cannot hold the goal to collect 3 of colour 4."}));
    EXPECT_EQ(file.losses.front().cells, (std::vector<Cell>{{0, 1}}));
}

TEST(Profiles, AnUnknownCodeIsListedAndTravelsWithItsPlaceholder) {
    const GameFormat format = gameFormats()[3];
    const Profile profile = profileOf(format.profile);
    const std::string file = edited(format.file, "x, r", "Z9, r");
    GameLevel loaded = accepted(readGameLevel(file, profile));
    EXPECT_TRUE(says(loaded.notes, "the code \"Z9\" is not known"));
    EXPECT_FALSE(loaded.codes.front().known);
    Grid<Token>& pieces = loaded.level.board.pieces;
    EXPECT_TRUE(isPlaceholder(pieces.begin()->element));
    EXPECT_EQ(accepted(readLevel(writeLevel(loaded.level))).level, loaded.level);
    std::swap(pieces[{0, 0}], pieces[{0, 1}]);
    EXPECT_EQ(writtenWhole(loaded.level, profile, file), edited(file, "Z9, r", "r, Z9"));
}

TEST(Profiles, WritesANewLevelFromTheBlank) {
    const Profile profile = profileOf(kRichProfile);
    Level level = blankLevel(profile, 3, 2);
    level.colors = 3;
    level.moves = 8;
    level.goals = {{GoalType::Collect, "1", 6}};
    EXPECT_EQ(
        accepted(writeGameFile(level, profile, "", 0, 41)).bytes,
        R"({"no": 41, "limit": "8;moves", "colors": ["red","green","blue"], "goals": [{"$type": "Take", "what": "6;red"}], "rows": ["o o o","o o o"]})");
}

TEST(Profiles, AddsAndRemovesLevelsInAFileOfMany) {
    for (const GameFormat& format : gameFormats()) {
        const Profile profile = profileOf(format.profile);
        if (!profile.levels) continue;
        const Level first = gameLevel(format.file, profile);
        const std::string longer = writtenWhole(first, profile, format.file, 2);
        EXPECT_EQ(accepted(readGameLevels(longer, profile)).size(), 3U);
        EXPECT_EQ(gameLevel(longer, profile, 2), first);
        EXPECT_EQ(accepted(withoutGameLevel(longer, profile, 2)), format.file);
        EXPECT_EQ(gameLevel(accepted(withoutGameLevel(longer, profile, 0)), profile).moves, 5);
    }
}

TEST(Profiles, AnImportedLevelCarriesItsFileButAGameExportDoesNot) {
    const GameFormat format = gameFormats().front();
    const Profile profile = profileOf(format.profile);
    const std::string file = encodedAs(format.file, Encoding::Utf16Big);
    Level level = gameLevel(file, profile);
    const std::string exported = writeGameExport(level);
    keepOriginal(level, file, profile);
    EXPECT_EQ(originalOf(accepted(readLevel(writeLevel(level))).level, profile), file);
    EXPECT_EQ(originalOf(level, profileOf(kRichProfile)), "");
    EXPECT_EQ(writeGameExport(level), exported);
}

TEST(Profiles, AFaultyProfileOrFileIsRefusedWithThePlace) {
    const GameFormat format = gameFormats().front();
    const auto refusalOf = [&](const char* from, const char* to) {
        return readProfile(edited(format.profile, from, to)).error().message;
    };
    EXPECT_TRUE(says(refusalOf("\"cells\"", "\"cells[\""), "grids[0].path"));
    EXPECT_TRUE(says(refusalOf("crate:2", "crait"), "did you mean \"crate\""));
    EXPECT_TRUE(says(refusalOf("\"ice\"", "\"@wall\""), "@wall:right"));
    EXPECT_TRUE(says(refusalOf("\"key\": \"moves\"", "\"key\": \"turns\""), "turns"));
    const Profile profile = profileOf(format.profile);
    EXPECT_TRUE(says(readGameLevel(edited(format.file, "4, 5, ", ""), profile).error().message, "cells: has 4 cells"));
    EXPECT_TRUE(says(readGameLevel(edited(format.file, "\"12\"", "\"many\""), profile).error().message,
                     "moves: expected a whole number"));
    EXPECT_TRUE(says(parseFileTree("<a><b></a>", Container::Xml).error().message, "is not closed"));
}

}  // namespace
}  // namespace mw
