#include "tests/core/formats/reading.h"

namespace mw {
namespace {

std::string gridPieces(const std::string& text, const std::string& mapping = {}) {
    return layerText(accepted(importLevel(text, {.tiles = accepted(parseTileMapping(mapping))})).level);
}

}  // namespace

TEST(GridImport, ABlankRowIsARowAndAnEmptyLineIsNot) {
    for (const char* text : {"1,2\n,\n2,1", ";\n1;2\n\n\"\";\"\"\n2;1\n;\n;", "1\t2\n\t\n2\t1", "1,2\n , \n2,1"})
        EXPECT_EQ(gridPieces(text), "1 2 / # # / 2 1") << text;
    EXPECT_TRUE(says(accepted(importLevel("1,2\n,\n2,1")).notes, "line 2: this blank row became a row of holes"));
    EXPECT_EQ(gridPieces("1,2\n\n \n2,1"), "1 2 / 2 1");
    std::string padded = "1,2\n2,1\n";
    for (int row = 0; row < 1'000; ++row) padded += ",\n";
    EXPECT_EQ(gridPieces(padded), "1 2 / 2 1");
    EXPECT_TRUE(isRefused(importLevel(padded + "1,2"), "limit of 32"));
}

TEST(GridImport, ALayerKeepsItsBlankRows) {
    const std::string pieces = "1,2\n2,1\n1,2\n,\nfloor,\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"ice,\n,\n,ice", "ice . / . . / . ice"},
        {",\nice,\n,\n,\ncover,\n,\n,\n,", ". . / ice . / . ."},
        {",\n,\n,ice", ". . / . . / . ice"},
        {",\nice,", ". . / ice . / . ."},
        {",\n.,ice\n.,.\n.,.\n,", ". ice / . . / . ."},
    };
    for (const auto& [rows, floor] : cases)
        EXPECT_EQ(layerText(accepted(importLevel(pieces + rows)).level, Layer::Floor), floor) << rows;
    EXPECT_TRUE(isRefused(importLevel(pieces + ".,ice\n.,."), "this layer has 2 rows, but the pieces have 3"));
    EXPECT_TRUE(isRefused(importLevel(pieces + "ice,\n,\n,\nice,"), "this layer has 4 rows"));
}

TEST(GridImport, TiledsCsvHoldsIds) {
    EXPECT_EQ(gridPieces("-1,0,1,-1\n0,1,2,0"), "# 1 2 # / 1 2 3 1");
    EXPECT_EQ(gridPieces("-1,-1,-1,-1\n-1,-1,-1,1\n1,2,2,1"), "# # # # / # # # 2 / 2 3 3 2");
    EXPECT_EQ(gridPieces("-2147483647,1073741826\n0,1"), "2 3 / 1 2");
    EXPECT_EQ(gridPieces("-1,40\n17,90"), "# 2 / 1 3");
    EXPECT_EQ(gridPieces("-1,0\n1,-2147483647", "-1=?, 1=crate"), "? 1 / crate crate");
    EXPECT_EQ(gridPieces("moves,-1\n1,2,3\n3,2,1"), "1 2 3 / 3 2 1");
    EXPECT_TRUE(says(accepted(importLevel("-1,0\n0,1")).notes, "Tiled's CSV"));

    std::string canvas;
    for (int row = 0; row < 200; ++row)
        for (int column = 0; column < 50; ++column)
            canvas += ((row == 7 || row == 9) && column / 2 == 20 ? std::to_string(column % 2) : "-1") +
                      (column < 49 ? "," : "\n");
    EXPECT_EQ(gridPieces(canvas), "1 2 / # # / 1 2");
}

TEST(GridImport, AMappingGivesCodesTheirMeaning) {
    EXPECT_EQ(gridPieces("0,1\n1,1", "0=#, 1=?"), "# ? / ? ?");
    EXPECT_EQ(gridPieces("0 1\n2 3", "0=#"), "# 1 / 2 3");
    EXPECT_EQ(gridPieces("XOX\nO.O\nXOX", "x=#, o=red, .=crate:2"), "# 1 # / 1 crate:2 1 / # 1 #");
    const LoadedLevel iced = accepted(importLevel("10 20\n10 10", {.tiles = {{"10", "?"}, {"20", "ice"}, {"7", "1"}}}));
    EXPECT_EQ(iced.level.mode, Mode::Swap);
    EXPECT_EQ(layerText(iced.level) + " | " + layerText(iced.level, Layer::Floor), "? ? / ? ? | . ice / . .");
    EXPECT_TRUE(says(iced.notes, "the mapping of \"7\" applies to no cell"));
    EXPECT_TRUE(isRefused(importLevel("1,2\n2,1", {.tiles = {{"2", "stnoe"}}}), "in the mapping of \"2\""));
    EXPECT_TRUE(isRefused(importLevel("XOX\nOXO\nXOX"), "line 1"));
    EXPECT_EQ(accepted(importLevel("XOX\nOZO\nXOX", {.onlyListsTiles = true})).tiles.size(), 3U);
}

TEST(GridImport, ANumberMayBeATitle) {
    for (const char* text : {"12\n1,2,3\n2,3,1", "12,,\n1,2,3\n2,3,1", "2;;\n1;2;3\n2;3;1", "2,,\n,,\n1,2,3\n2,3,1",
                             "7\n1 2 3\n2 3 1", "101\n1 2 3\n2 3 1", "12\n123\n231", "3,,,\n,1,2,3\n,2,3,1"}) {
        const LoadedLevel loaded = accepted(importLevel(text));
        EXPECT_EQ(layerText(loaded.level), "1 2 3 / 2 3 1") << text;
        EXPECT_TRUE(says(loaded.notes, "line 1: skipped the title"));
    }
    EXPECT_EQ(gridPieces(",3,\n1,2,3"), "# 3 # / 1 2 3");
    EXPECT_EQ(gridPieces("3,,\n1,2,\n1,2,3"), "3 # # / 1 2 # / 1 2 3");
    EXPECT_TRUE(isRefused(importLevel("1234\n12345\n12345"), "this row has"));
}

TEST(GridImport, AnotherGamesCodesAreNotTakenForLink) {
    const std::string settings = "SIZE 4/2\nMOVES 12\n";
    for (const std::string& text : {settings + "00 10 10 00\n10 20 14 10", settings + "10 10 20 20\n10 10 10 10",
                                    std::string("00 10 10\n10 10 20")}) {
        EXPECT_TRUE(isRefused(importLevel(text), "another game's codes")) << text;
        EXPECT_TRUE(importLevel(text, {.mode = Mode::Link})) << text;
    }
    EXPECT_EQ(accepted(importLevel(settings + "1 12 9 3\n3 9 12 1")).level.mode, Mode::Link);
}

}  // namespace mw
