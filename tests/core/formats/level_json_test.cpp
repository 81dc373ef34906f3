#include "core/formats/game_export.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

std::string everywhere(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string asUtf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const bool high : {bigEndian, !bigEndian}) bytes += static_cast<char>(high ? unit >> 8 : unit & 0xFF);
    return bytes;
}

}  // namespace

TEST(LevelFile, Version1FilesOpenWithoutWarningsAndSaveUnchanged) {
    for (const char* mode : EnumNames<Mode>::names) {
        const std::string bytes = version1File(std::string(mode) + ".json");
        const LoadedLevel loaded = accepted(readLevel(bytes));
        EXPECT_EQ(nameOf(loaded.level.mode), mode);
        EXPECT_EQ(loaded.notes, std::vector<std::string>{});
        EXPECT_EQ(writeLevel(loaded.level), bytes);
    }
}

TEST(LevelFile, KeysReachTheirMembers) {
    const Level level = version1Level("swap");
    EXPECT_EQ(level.seed, limits::kSeed);
    EXPECT_EQ(level.targetWinRate, 45);
    EXPECT_EQ(level.notes, "Two lines,\nand a \"quote\".");
    const Token lock = level.board.cover[{1, 6}];
    EXPECT_EQ(std::tie(lock.element, lock.hits, lock.color, lock.attributes), std::tuple("lock", 1, 3, ":glow=soft"));
    EXPECT_EQ(level.board.portals.at(0).to, (Cell{0, 5}));
    EXPECT_EQ(level.script.refills.at(0).pieces.at(2), Token::tile(3, Special::Column));
    EXPECT_EQ(level.extras, (Extras{{"studio", R"({"grid":[[1,2],[3]],"ticket":41})"}}));
    EXPECT_EQ(version1Level("battle").battle.exponent, 135);
}

TEST(LevelFile, ReadsTheSameHoweverItWasSaved) {
    const std::string clean = version1File("swap.json");
    const std::vector<std::string> variants{
        "\xEF\xBB\xBF" + everywhere(clean, "\n", "\r\n"),
        everywhere(clean, "\n", "\r"),
        "```json\n" + clean + "```\n",
        everywhere(clean, "\n  ]", ",\n  ]"),
        edited(clean, "{\n", "// A title\n{ /* two\nlines */\n"),
        edited(edited(everywhere(clean, "crate", "CRATE"), "\"swap\"", "\" Swap \""), "\"moves\"", "\"Moves\""),
        everywhere(clean, "? ?", "?  \\t ?"),
        edited(edited(clean, "\"moves\": 20", "\"moves\": 20.0"), "\"seconds\": 90", "\"seconds\": 9e1"),
        edited(clean, R"("target": "2")", R"("target": 2)"),
        edited(clean, R"("column": 2}, "side": "right")", R"("column": 3}, "side": "left")"),
    };
    for (const std::string& variant : variants) EXPECT_EQ(writeLevel(accepted(readLevel(variant)).level), clean);
}

TEST(LevelFile, ReadsUtf16WithOrWithoutItsMark) {
    const std::u16string text =
        u"\uFEFF{\"name\": \"é\U0001F48E\", \"mode\": \"link\", \"board\": {\"pieces\": [\"1\"]}}";
    for (const bool bigEndian : {false, true})
        for (const std::size_t start : {0, 1})
            EXPECT_EQ(accepted(readLevel(asUtf16(text.substr(start), bigEndian))).level.name, "é\U0001F48E");
}

TEST(LevelFile, TellsCommentsFromText) {
    const std::string clean = version1File("link.json");
    EXPECT_TRUE(accepted(readLevel(clean + "// the end")).hadComments);
    const LoadedLevel loaded = accepted(readLevel(edited(clean, "Ring", R"(a \" // b /* c */ ,])")));
    EXPECT_FALSE(loaded.hadComments);
    EXPECT_EQ(loaded.level.name, "a \" // b /* c */ ,]");
}

TEST(LevelFile, KeepsAMistypedKeyAndWarns) {
    const std::string text = edited(edited(version1File("link.json"), "seconds", "secnods"), "shift", "drift_to");
    const LoadedLevel loaded = accepted(readLevel(text));
    EXPECT_TRUE(says(loaded.notes,
                     R"(line 9, secnods: this key is unknown, and is kept but not used; did you mean "seconds")"));
    EXPECT_TRUE(says(loaded.notes, "rules.drift_to: this key is unknown"));
    EXPECT_TRUE(says(writeLevel(loaded.level), R"("secnods": 120)"));
}

TEST(LevelFile, RefusalsNameThePlaceAndTheCause) {
    const std::string clean = version1File("swap.json");
    const std::vector<std::array<std::string, 3>> cases{
        {"\"moves\": 20", "\"moves\": \"20\"",
         "line 12, moves: expected a whole number from 0 to 9999, found the text"},
        {"\"moves\": 20", "\"moves\": 2.7", "found 2.7"},
        {"\"moves\": 20", "\"moves\": 20.000000000000000001", "expected a whole number"},
        {"\"moves\": 20", "\"moves\": 4294967297", "found 4294967297"},
        {"\"moves\": 20", "\"moves\": 1e999", "too large"},
        {"\"moves\": 20", "\"moves\": 20,\n\"moves\": 9", "line 13: duplicate key \"moves\", first on line 12"},
        {"0991", "0992", "seed: expected a whole number"},
        {"\"colors\": 4", "\"colors\": 9", "from 1 to 8"},
        {"\"swap\"", "\"swop\"", "did you mean \"swap\"?"},
        {"\"swap\"", "'swap'", "line 8, column 11: this is not JSON"},
        {"\"mode\"", "\"mdoe\"", "\"mode\" is missing"},
        {"\"version\": 1", "\"version\": 2", "version 2 needs a newer Matchwright"},
        {"\"version\": 1", "\"rulesVersion\": 7", "version 7 needs a newer Matchwright"},
        {"\"version\": 1", R"("requires": ["hexagons"])", "one that has \"hexagons\""},
        {"? stone", "stone", "board.pieces[4]: row 4 has 6 cells, but the first row of pieces has 7"},
        {"? stone", "? stnoe", R"(at row 4, column 6, "stnoe" is not a known token; did you mean "stone"?)"},
        {"? stone", "? ice", "belongs on the floor layer"},
        {"\"row\": 4", "\"row\": 6", "board.walls[0].cell.row: expected a whole number from 0 to 5"},
        {"\"piece\": \"vase\"", "\"piece\": \"crate\"", "cannot enter the board"},
        {"\"name\": \"moss\"", "\"name\": \"lock\"", "an earlier entry has the same \"name\""},
        {"\"1+bomb\"", "\"#\"", "elements[3].leaves: a hole cannot appear"},
        {"2,3-3,3", "2,3>2,4", "script.moves[0]"},
        {"«", "\xAB", "not UTF-8"},
        {"41", std::string(70, '[') + std::string(70, ']'), "deeper than the limit of 64"},
        {"glade", std::string(limits::kFileBytes, 'a'), "larger than the limit of 4 MiB"},
    };
    for (const auto& [from, to, cause] : cases) EXPECT_TRUE(isRefused(readLevel(edited(clean, from, to)), cause));
    EXPECT_TRUE(isRefused(readLevel(" \n"), "empty"));
    EXPECT_TRUE(isRefused(readLevel("1 2\n3 4"), "a text grid, not a level file"));
}

TEST(LevelFile, NoFileThatIsCutShortOpens) {
    const std::string clean = version1File("battle.json");
    for (std::size_t size = 0; size < clean.rfind('}'); ++size) EXPECT_FALSE(readLevel(clean.substr(0, size))) << size;
}

TEST(GameExport, ComesBackAsItsLevel) {
    for (const char* mode : EnumNames<Mode>::names) {
        const Level level = version1Level(mode);
        EXPECT_EQ(writeLevel(accepted(importLevel(writeGameExport(level))).level), writeLevel(level));
    }
    EXPECT_EQ(accepted(importLevel(version1File("swap-export.json"))).level, version1Level("swap"));
}

TEST(GameExport, SpellsOutCellsTraitsAndTheGamesKeys) {
    const std::string text = writeGameExport(version1Level("swap"));
    EXPECT_TRUE(says(text, R"({"row": 2, "column": 1, "piece": "tile", "color": 2, "special": "row", "key": "LEAF"})"));
    EXPECT_TRUE(says(text, R"("piece": "random", "floor": "ice", "floorHits": 2, "floorKey": "FROST"})"));
    EXPECT_TRUE(says(text, R"("name": "crate")"));
    EXPECT_TRUE(says(text, R"("minGroup": 2)"));
    EXPECT_TRUE(says(text, R"("json": "{\"grid\":[[1,2],[3]])"));
}

TEST(GameExport, RefusesACellListThatDoesNotFit) {
    const std::string text = version1File("swap-export.json");
    EXPECT_TRUE(isRefused(importLevel(edited(text, "\"width\": 7", "\"width\": 8")), "ask for 48"));
    EXPECT_TRUE(isRefused(importLevel(edited(text, "0, \"column\": 1", "0, \"column\": 0")), "0,0 is listed twice"));
}

}  // namespace mw
