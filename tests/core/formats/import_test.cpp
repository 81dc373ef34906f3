#include "core/formats/csv.h"
#include "core/formats/exchange/cubes.h"
#include "core/formats/exchange/text_grid.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

LoadedLevel importData(const std::string& name) {
    return accepted(importLevel(fileBytes(sourcePath("tests/data/" + name))));
}

}  // namespace

TEST(Import, Layout) {
    const Level level = importData("foreign/layout.json").level;
    EXPECT_EQ(layerText(level), "# ? ? # / ? ? ? ? / ? ? # ?");
    EXPECT_EQ(std::tie(level.moves, level.colors, level.goals.at(0).count), std::tuple(14, 6, 1200));
    EXPECT_TRUE(isRefused(importLevel(R"({"tiles": [[1, 1], [1]]})"), "row 1 has 1 cells"));
}

TEST(Import, CubesStartAtTheBottomAndKeepTheirNumber) {
    const Level level = importData("foreign/cubes.json").level;
    EXPECT_EQ(layerText(level), "? row column ? / 1 2 3 4 / crate stone vase bomb");
    EXPECT_EQ(level.goals.size(), 3U);
    const ExportedText exported = writeCubes(level, 99);
    EXPECT_TRUE(says(exported.text, "\"level_number\": 7"));
    EXPECT_EQ(exported.notes, std::vector<std::string>{});
    EXPECT_EQ(accepted(importLevel(exported.text)).level, level);
}

TEST(Import, EachFormatSaysWhatItAssumed) {
    for (const char* assumed :
         {"a group of 5 leaves a bomb", "4 colours", "clear every obstacle", "set the rule lineAt"})
        EXPECT_TRUE(says(importData("foreign/cubes.json").notes, assumed));
    EXPECT_TRUE(says(importData("foreign/layout.json").notes, "assumed for the rest: the usual swap rules"));
    EXPECT_TRUE(says(importData("grid/digits.txt").notes, "the usual swap rules, 4 colours, no goal, no move limit"));
}

TEST(Import, AMappingServesCubesAndLayouts) {
    const std::string cubes = R"({"grid_width": 3, "grid_height": 1, "grid": ["p", "t", "r"]})";
    EXPECT_TRUE(isRefused(importLevel(cubes), "map it to a token"));
    const Level level = accepted(importLevel(cubes, {.tiles = {{"p", "5"}, {"t", "row"}}})).level;
    EXPECT_EQ(std::tuple(layerText(level), level.colors), std::tuple("5 row 1", 5));
    EXPECT_EQ(layerText(accepted(importLevel(R"({"tiles": [[0, 1, 2]]})", {.tiles = {{"2", "crate"}}})).level),
              "# ? crate");
}

TEST(Import, ARefusalNamesTheFormatThatTheFileWasTakenFor) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"tiles": [{"type": "any"}]})", "taken to be a layout, since the file has \"tiles\""},
        {R"({"grid_width": 3, "grid_height": 2, "layout": "0 0 0"})", "taken to be a cubes level"},
        {R"({"board": [[1, 2]]})", "taken to be a level file"},
        {"Dear all,\nhello", "as a "},
    };
    for (const auto& [text, cause] : cases) EXPECT_TRUE(isRefused(importLevel(text), cause));
}

TEST(Import, ACubesExportSaysWhatItLoses) {
    const std::vector<std::string> notes = writeCubes(version1Level("swap")).notes;
    for (const char* lost : {"# at 0,0 became ?", "mode", "board.floor", "board.portals", "script"})
        EXPECT_TRUE(says(notes, lost));
}

TEST(Import, ACubesExportTakesTheNearestCode) {
    const Level level = accepted(importLevel("2+bomb 2+flyer 5 crate:3 rainbow 2", {.mode = Mode::Swap})).level;
    EXPECT_TRUE(says(writeCubes(level).text, R"(["t","rand","rand","bo","rand","g"])"));
}

TEST(Import, TextGrids) {
    const Level letters = importData("grid/letters.txt").level;
    EXPECT_EQ(layerText(letters), "1 2 3 4 / 5 5 1 2 / 3 4 5 1");
    EXPECT_EQ(letters.rules.scoring, Scoring::SameGame);
    const LoadedLevel digits = importData("grid/digits.txt");
    EXPECT_EQ(layerText(digits.level), "1 2 3 4 / 4 3 2 1 / 2 2 1 3");
    EXPECT_TRUE(says(digits.notes, "counts its colours from 0"));
    EXPECT_EQ(accepted(importLevel("12 40\n40 12")).level.mode, Mode::Link);
}

TEST(Import, GridsAsSpreadsheetsSaveThem) {
    const LoadedLevel sheet = importData("grid/spreadsheet.csv");
    EXPECT_EQ(layerText(sheet.level), "1 2 # / ? crate 3");
    EXPECT_TRUE(says(sheet.notes, "line 1: skipped the title"));
    EXPECT_EQ(layerText(importData("grid/layers.csv").level, Layer::Floor), ". ice . . / . . . . / ice:2 . . .");
    for (const char* text : {"1,2,#\n?,crate,3", "1\t2\t#\n\n?\tcrate\t3\n", "1, 2, ,\n?, crate, 3,\n",
                             "\"1\";\"2\";\"#\"\n\"?\";\"crate\";\"3\""})
        EXPECT_EQ(layerText(accepted(importLevel(text)).level), "1 2 # / ? crate 3") << text;
}

TEST(Import, AGridMayBeInALegacyEncoding) {
    for (const char* text : {"For\xEAt;\n1;\xA0?\n", "Forêt;\n1;\u00A0?\n"}) {
        const LoadedLevel loaded = accepted(importLevel(text));
        EXPECT_EQ(layerText(loaded.level), "1 ?");
        EXPECT_TRUE(says(loaded.notes, "Forêt"));
    }
}

TEST(Import, AFaultyGridIsRefusedAndNotSkipped) {
    EXPECT_TRUE(isRefused(importLevel("1,crxte,3\n1,2,3"), "line 1: as a CSV grid, at column 1, \"crxte\""));
    EXPECT_TRUE(isRefused(importLevel("1 2 3\n1 2 3\n1 2"), "line 3: as a text grid, this row has 2 cells"));
    EXPECT_TRUE(isRefused(importLevel("1,2\n3,crate:a=b c"), "is more than one token"));
    EXPECT_TRUE(isRefused(importLevel("1,2\n3,\"crate:a=b;c\""), "has an attribute with more than letters"));
    EXPECT_TRUE(isRefused(importLevel("9 9\nRG\nGR"), "does not fit"));
    EXPECT_TRUE(isRefused(importLevel(std::string(33, '1')), "limit of 32"));
}

TEST(Import, CsvBringsEveryLayerBack) {
    for (const char* mode : {"blast", "link"}) {
        const Level level = version1Level(mode);
        EXPECT_EQ(accepted(importLevel(writeCsvGrid(level).text, {.mode = level.mode})).level.board, level.board);
    }
    const Level layered = importData("grid/layers.csv").level;
    EXPECT_EQ(accepted(importLevel(writeCsvGrid(layered).text)).level, layered);
}

TEST(Import, TileMappings) {
    EXPECT_EQ(accepted(parseTileMapping("Grass = 2; 12=lock:2:color=3,\n")),
              (std::map<std::string, std::string>{{"grass", "2"}, {"12", "lock:2:color=3"}}));
    for (const char* text : {"grass", "=2", "grass=", "a=1, A=2"}) EXPECT_FALSE(parseTileMapping(text)) << text;
}

TEST(Csv, TextStaysText) {
    EXPECT_EQ(csvRow({"=1+1", " @a", "a,\"b\"", -3, Json(), "plain"}),
              "\"'=1+1\",\"' @a\",\"a,\"\"b\"\"\",-3,,plain\r\n");
}

}  // namespace mw
