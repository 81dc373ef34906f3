#include "core/formats/guess/guess.h"

#include <gtest/gtest.h>

#include "core/formats/guess/code_words.h"
#include "core/formats/guess/round_trip.h"
#include "core/model/token_text.h"

namespace mw {
namespace {

Profile guessedFrom(const std::vector<std::string>& files) {
    const Result<Guesses> guesses = guessProfile(files);
    EXPECT_TRUE(guesses) << guesses.error().message;
    return guesses ? guesses->profile : Profile();
}

/// The first file's level at `index` by the guessed profile, which must be a valid one and give every file back.
Level guessedLevel(const std::vector<std::string>& files, int index = 0) {
    const Profile profile = guessedFrom(files);
    SCOPED_TRACE(writeProfile(profile));
    const Result<LoadedProfile> stored = readProfile(writeProfile(profile));
    EXPECT_TRUE(stored) << stored.error().message;
    for (const std::string& file : files) EXPECT_EQ(roundTrip(file, profile).fault, "");
    const Result<GameLevel> read = readGameLevel(files[0], profile, {}, index);
    return read ? read->level : Level();
}

std::string guessedRows(const Level& level, Layer layer = Layer::Pieces) {
    std::string rows;
    for (int row = 0; row < level.board.height(); ++row)
        rows += (row > 0 ? " / " : "") + rowText(level.board.layer(layer), row, level);
    return rows;
}

std::string guessedGoals(const Level& level) {
    std::string goals;
    for (const Goal& goal : level.goals)
        goals += std::string(nameOf(goal.type)) + ' ' + goal.target + ' ' + std::to_string(goal.count) + ';';
    return goals;
}

TEST(Guess, EveryFormOfGridGivesTheSameBoard) {
    for (const char* file :
         {R"({"w": 4, "h": 3, "cells": [0,1,1,1, 1,1,1,1, 1,1,0,1]})",
          R"({"tiles": [[0,1,1,1], [1,1,1,1], [1,1,0,1]]})", R"([[0,1,1,1], [1,1,1,1], [1,1,0,1]])",
          R"({"width": 4, "height": 3, "board": [[0,1,1], [1,1,1], [1,1,0], [1,1,1]]})",
          R"({"grid": ["X,1,1,1", "1,1,1,1", "1,1,X,1"]})", R"({"grid": ["#...", "....", "..#."]})",
          R"({"map": "0 1 1 1\n1 1 1 1\n1 1 0 1"})", R"({"map": "0,1,1,1;1,1,1,1;1,1,0,1"})",
          R"({"size": "4x3", "map": "011111111101"})",
          R"({"rows": [{"cells": [0,1,1,1]}, {"cells": [1,1,1,1]}, {"cells": [1,1,0,1]}]})",
          R"({"cols": 4, "rows": 3, "tiles": [{"x": 0, "y": 0, "kind": "Hole"}, {"x": 2, "y": 2, "kind": "Hole"}]})",
          "SIZE 4/3\r\nMOVES 12\r\n0 1 1 1\r\n1 1 1 1\r\n1 1 0 1\r\n",
          "grid_width: 4\ngrid_height: 3\ngrid: 0,1,1,1,1,1,1,1,1,1,0,1\n",
          "<level><rows><line>#...</line><line>....</line><line>..#.</line></rows></level>",
          R"(<map width="4" height="3"><layer name="board"><data encoding="csv">
0,1,1,1,
1,1,1,1,
1,1,0,1
</data></layer></map>)"}) {
        SCOPED_TRACE(file);
        EXPECT_EQ(guessedRows(guessedLevel({file})), "# ? ? ? / ? ? ? ? / ? ? # ?");
    }
}

TEST(Guess, FindsTheLevelsOfOneFile) {
    for (const char* file :
         {R"({"levels": [{"moves": 9, "grid": ["011", "111", "111"]}, {"moves": 14, "grid": ["111", "101", "111"]}]})",
          R"([{"moves": 9, "grid": ["011", "111", "111"]}, {"moves": 14, "grid": ["111", "101", "111"]}])",
          R"({"l1": {"moves": 9, "grid": ["011", "111", "111"]}, "l2": {"moves": 14, "grid": ["111", "101", "111"]}})",
          R"(<game><title>A</title><stage1><move>9</move><grid>011,111,111</grid></stage1> <!-- hard -->
             <stage2><move>14</move><grid>111,101,111</grid></stage2></game>)",
          "LEVEL 1\nMOVES 9\n0 1 1\n1 1 1\n1 1 1\n\nLEVEL 2\nMOVES 14\n1 1 1\n1 0 1\n1 1 1\n"}) {
        SCOPED_TRACE(file);
        const Level second = guessedLevel({file}, 1);
        EXPECT_EQ(guessedRows(second), "? ? ? / ? # ? / ? ? ?");
        EXPECT_EQ(second.moves, 14);
        const Profile profile = guessedFrom({file});
        EXPECT_EQ(roundTrip(blankFrom({file}, profile), profile).levels, 1);
    }
}

TEST(Guess, ReadsLayersByTheirNamesAndTilesByTheirPictures) {
    const Level level = guessedLevel({R"({"width": 3, "height": 3, "tilewidth": 3, "layers": [
        {"name": "pieces", "width": 3, "data": [11,11,11, 12,11,13, 11,11,11]},
        {"name": "ice", "width": 3, "data": [0,0,0, 0,1,0, 0,0,2]}],
        "properties": [{"name": "moves", "value": "17"}],
        "tilesets": [{"firstgid": 11, "tiles": [{"id": 0, "image": "art/random.png"},
            {"id": 1, "image": "art/gem_blue.png"}, {"id": 2, "type": "Box2"}]}]})"});
    EXPECT_EQ(guessedRows(level), "? ? ? / 3 ? crate:2 / ? ? ?");
    EXPECT_EQ(guessedRows(level, Layer::Floor), ". . . / . ice . / . . ice:2");
    EXPECT_EQ(level.moves, 17);
    EXPECT_EQ(guessedGoals(level), "clear crate 0;clear ice 0;");
}

TEST(Guess, TellsHowACellHoldsItsCodes) {
    const auto partsOf = [](const std::string& first, const std::string& rest) {
        const std::string row = '[' + first + ',' + rest + ',' + rest + ']';
        const Profile profile = guessedFrom({"{\"grid\": [" + row + ',' + row + ',' + row + "]}"});
        std::string text;
        for (const CellPart& part : profile.grids.at(0).parts) {
            for (const FilePath& field : part.fields) text += field + ' ';
            text += part.stack ? "stack;" : ";";
        }
        return text;
    };
    EXPECT_EQ(partsOf("12", "7"), " ;");
    EXPECT_EQ(partsOf(R"("00")", R"("14")"), "{#1}[0] ;{#1}[1] ;");
    EXPECT_EQ(partsOf(R"("0115")", R"("01")"), "{#2} stack;");
    EXPECT_EQ(partsOf(R"("red+ice")", R"("red")"), "{+} stack;");
    EXPECT_EQ(partsOf("[3, 40]", "[3]"), " stack;");
    EXPECT_EQ(partsOf(R"({"kind": "gem", "color": 1, "ice": 1, "v": 1})", R"({"kind": "box", "ice": 0, "v": 1})"),
              "kind color ;ice ;");
}

TEST(Guess, AListOfThePlainCellsLeavesOutTheHoles) {
    std::string cells;
    for (int index = 1; index < 12; ++index)
        cells += std::string(index > 1 ? "," : "") + R"({"xPos": )" + std::to_string(index % 4) + R"(, "yPos": )" +
                 std::to_string(index / 4) + R"(, "ground": ")" + (index % 2 == 0 ? "commonDark" : "commonLight") +
                 R"(", "holds": )" +
                 (index < 3   ? R"("red")"
                  : index < 5 ? R"("blue")"
                              : "null") +
                 R"(, "over": [)" + (index == 5 ? R"({"kind": "chain", "hits": 2})" : "") + "]}";
    const Level level = guessedLevel({R"({"cells": [)" + cells + "]}"});
    EXPECT_EQ(guessedRows(level), "# 1 1 3 / 3 ? ? ? / ? ? ? ?");
    EXPECT_EQ(guessedRows(level, Layer::Cover), ". . . . / . chain:2 . . / . . . .");
}

TEST(Guess, FindsTheSettings) {
    const auto file = [](const std::string& kind) {
        return R"({"id": 4, "limitType": ")" + kind + R"(", "limit": 45, "threeStars": 900, "oneStar": "100",
            "twoStars": 400, "colors": ["Red", "Blue", "Mint"], "grid": ["r,g,b", "g,b,r", "b,b,box"],
            "goals": [{"$type": "ReachScore", "score": 700}, {"$type": "Gather", "what": "Blue", "amount": 12}]})";
    };
    const Level level = guessedLevel({file("Moves"), file("Time")});
    EXPECT_EQ(guessedRows(level), "1 2 3 / 2 3 1 / 3 3 crate");
    EXPECT_EQ(std::pair(level.moves, level.seconds), std::pair(45, 0));
    EXPECT_EQ(level.stars, (std::array{100, 400, 900}));
    EXPECT_EQ(level.colors, 3);
    EXPECT_EQ(guessedGoals(level), "score  700;collect 3 12;");
    const Level timed = guessedLevel({file("Time"), file("Moves")});
    EXPECT_EQ(std::pair(timed.moves, timed.seconds), std::pair(0, 45));
}

TEST(Guess, FindsGoalsInEveryForm) {
    for (const std::string goals :
         {R"("objective": ["20;red", "4;blue"])", R"("target_1": "red,20", "target_2": "blue,4")",
          R"("goals": [{"color": "r", "count": 20}, {"color": "b", "count": 4}])",
          R"("goals": {"gemRed": 20, "gemBlue": 4})", R"("goalItems": ["red", "blue"], "goalAmounts": [20, 4])"})
        EXPECT_EQ(guessedGoals(guessedLevel({R"({"grid": ["011", "111", "111"], )" + goals + '}'})),
                  "collect 1 20;collect 3 4;")
            << goals;
}

TEST(Guess, FindsALoneGoalThatIsPacked) {
    EXPECT_EQ(guessedGoals(guessedLevel({"GOAL 20;red\n0 1 1\n1 1 1\n1 1 1\n"})), "collect 1 20;");
}

TEST(Guess, OffersTheBareLinesAboveAGrid) {
    const std::string rows = "\n0 1 1\n1 1 1\n1 1 1\n";
    const std::string file = "24\n2 30" + rows;
    const Result<Guesses> guesses = guessProfile({file, "18\n1 45" + rows});
    ASSERT_TRUE(guesses);
    Profile profile = guesses->profile;
    replaceSettings(profile, {"moves"}, guesses->moves.at(0).value);
    const auto collecting = std::find_if(guesses->goals.begin(), guesses->goals.end(),
                                         [](const auto& it) { return it.value[0].type == GoalType::Collect; });
    ASSERT_NE(collecting, guesses->goals.end());
    profile.goals = collecting->value;
    Level level = readGameLevel(file, profile)->level;
    EXPECT_EQ(level.moves, 24);
    EXPECT_EQ(guessedGoals(level), "collect 2 30;");
    level.moves = 9;
    level.goals[0].count = 31;
    EXPECT_EQ(writeGameFile(level, profile, file)->bytes, "9\n2 31" + rows);
}

TEST(Guess, NoLevelIsAddedUnderAnotherOnesTag) {
    const std::string file =
        "<all><level1><grid>011,111,111</grid></level1><level2><grid>111,101,111</grid></level2></all>";
    const Profile profile = guessedFrom({file});
    const Result<GameFile> added = writeGameFile(readGameLevel(file, profile)->level, profile, file, 2);
    ASSERT_FALSE(added);
    EXPECT_TRUE(added.error().message.starts_with("the file names its levels by keys"));
    EXPECT_EQ(*withoutGameLevel(file, profile, 0), "<all><level2><grid>111,101,111</grid></level2></all>");
}

TEST(Guess, ACodeThatWouldShiftItsRowIsNotWritten) {
    const std::initializer_list<std::pair<std::string, const char*>> cases{
        {"1 1 1\n1 1 1\n1 1 0\n", ""},
        {"1 1 1\n1 1 1\n1 1 0\n", "big box"},
        {R"({"grid": ["1,1,1", "1,1,1", "1,1,0"], "w": 3, "h": 3})", "2,3"},
        {R"({"grid": ["111", "111", "110"], "w": 3, "h": 3})", "22"}};
    for (const auto& [file, code] : cases) {
        Profile profile = guessedFrom({file});
        setMeaning(profile, {}, code, "crate");
        Level level = readGameLevel(file, profile)->level;
        level.board.pieces[{1, 0}] = *parseToken("crate", level, Layer::Pieces);
        const Result<GameFile> written = writeGameFile(level, profile, file);
        ASSERT_FALSE(written) << written->bytes;
        EXPECT_TRUE(mentions(written.error().message, {"would change others"})) << written.error().message;
    }
}

TEST(Guess, NamesSuggestMeanings) {
    const std::vector<Element> more{{.name = "moss"}};
    const std::initializer_list<std::pair<const char*, const char*>> cases{
        {"RedCandy", "1"},       {"green_bomb", "2+bomb"}, {"ColorBomb", "rainbow"}, {"rand", "?"},
        {"iceBlock_2", "ice:2"}, {"Moss", "moss"},         {"bored", "nothing"},     {"", "nothing"}};
    for (const auto& [name, meaning] : cases) EXPECT_EQ(meaningOfName(name, more).value_or("nothing"), meaning);
}

TEST(Guess, RefusesWhatHoldsNoBoard) {
    for (const char* file :
         {"", "{", "[]", "{}", R"({"volume": 3, "title": "A quiet evening by the sea"})", "<a/>", "hello"})
        EXPECT_FALSE(guessProfile({file})) << file;
}

TEST(Guess, TheRoundTripCanFail) {
    const std::string file = R"({"moves": 10, "grid": [[0,1,1], [1,1,1], [1,1,1]]})";
    const Profile sound = guessedFrom({file});
    EXPECT_EQ(roundTrip(file, sound).fault, "");
    EXPECT_TRUE(roundTrip(R"({"moves": 10})", sound).fault.starts_with("It cannot be read"));

    Profile doubled = sound;
    doubled.settings.push_back({"seconds", "moves"});
    EXPECT_TRUE(roundTrip(file, doubled).fault.starts_with("A changed move limit"));

    // The same list read twice, once upside down, cannot hold a hole in one corner alone.
    Profile mirrored = sound;
    mirrored.grids.push_back(sound.grids[0]);
    mirrored.grids[1].fromBottom = true;
    EXPECT_TRUE(mentions(roundTrip(file, mirrored).fault, {"a painted cell would change others"}));

    // A short row ends in a hole, which this profile has no code for.
    Profile holeless = sound;
    setMeaning(holeless, {}, "0", std::nullopt);
    EXPECT_EQ(roundTrip(R"({"moves": 10, "grid": [[1,1,1], [1,1,1], [1,1]]})", holeless).fault,
              "A repainted cell does not come back as it was painted. "
              "The game's file cannot hold a hole here; the game would get a random tile.");
}

}  // namespace
}  // namespace mw
