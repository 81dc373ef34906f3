#include <QDir>
#include <QTemporaryDir>

#include "app/io/files.h"
#include "app/io/tiled/map_reader.h"
#include "app/io/tiled/map_writer.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

constexpr const char* kMapPieces = "1 crate:2 3 / 4 2+bomb #";

std::string mapFile(const std::string& name) {
    return fileBytes(sourcePath("tests/data/tiled/" + name));
}

Result<LoadedLevel> importMap(const std::string& bytes, const ImportOptions& options = {}, const QString& folder = {}) {
    return tiled::importLevelOrMap(bytes, options, folder);
}

/// The map of csv.tmx with one more layer on top.
std::string withLayer(const std::string& attributes, const std::string& ids) {
    return edited(
        mapFile("csv.tmx"), "</map>",
        "<layer width='3' height='2' " + attributes + "><data encoding='csv'>" + ids + "</data></layer></map>");
}

std::string zlibMap(const QByteArray& unpacked) {
    const std::string text = mapFile("zlib.tmj");
    const std::string packed = qCompress(unpacked).mid(4).toBase64().toStdString();
    return text.substr(0, text.find("\"data\"")) + R"("data": ")" + packed + "\"}]}";
}

}  // namespace

TEST(TiledImport, EveryEncodingGivesTheSameLevel) {
    for (const char* name :
         {"csv.tmx", "elements.tmx", "base64.tmx", "gzip.tmx", "zstd.tmx", "infinite.tmx", "list.tmj", "zlib.tmj"}) {
        const LoadedLevel loaded = accepted(importMap(mapFile(name)));
        EXPECT_EQ(layerText(loaded.level), kMapPieces) << name;
        EXPECT_EQ(std::tie(loaded.level.mode, loaded.level.moves), std::tuple(Mode::Swap, 12)) << name;
        EXPECT_TRUE(says(loaded.notes, "id 2 (\"grass\") is 3, id 3 is 4"));
    }
    EXPECT_TRUE(says(accepted(importMap(mapFile("infinite.tmx"))).notes, "dropped the layer \"marks\""));
}

TEST(TiledImport, TheUsersMappingWins) {
    const ImportOptions options{.tiles = {{"grass", "stone"}, {"3", "?"}, {"gems:0", "5"}, {"lava", "1"}}};
    const LoadedLevel loaded = accepted(importMap(mapFile("csv.tmx"), options));
    EXPECT_EQ(layerText(loaded.level), "5 crate:2 stone / ? 2+bomb #");
    EXPECT_TRUE(says(loaded.notes, "no tile of the map has the type or id \"lava\""));
    EXPECT_TRUE(isRefused(importMap(mapFile("csv.tmx"), {.tiles = {{"grass", "stnoe"}}}), "did you mean \"stone\""));
}

TEST(TiledImport, HighIdsBecomeTheFreeColoursInOrder) {
    const Level level = accepted(importMap(withLayer("", "0,0,90,40,0,0"))).level;
    EXPECT_EQ(layerText(level), "1 crate:2 4 / 3 2+bomb #");
}

TEST(TiledImport, ATileFindsItsOwnLayerAndAHiddenLayerIsDropped) {
    const Level iced = accepted(importMap(withLayer("", "6,0,0,0,0,6"))).level;
    EXPECT_EQ(layerText(iced), "1 crate:2 3 / 4 2+bomb ?");
    EXPECT_EQ(layerText(iced, Layer::Floor), "ice . . / . . ice");
    const LoadedLevel hidden = accepted(importMap(withLayer("name='draft' visible='0'", "1,1,1,1,1,1")));
    EXPECT_EQ(layerText(hidden.level), kMapPieces);
    EXPECT_TRUE(says(hidden.notes, "dropped the hidden layer \"draft\""));
}

TEST(TiledImport, AnExternalTilesetIsReadOrMissed) {
    const std::string embedded = mapFile("csv.tmx");
    const std::size_t start = embedded.find("<tileset");
    const std::string tileset = embedded.substr(start, embedded.find("<layer") - start);
    const std::string map = edited(embedded, tileset, "<tileset firstgid='1' source='my gems.tsx'/>");
    const QTemporaryDir folder;
    const LoadedLevel untyped = accepted(importMap(map, {}, folder.path()));
    EXPECT_EQ(layerText(untyped.level), "1 2 3 / 4 5 #");
    EXPECT_TRUE(says(untyped.notes, "\"my gems.tsx\" cannot be read"));
    ASSERT_FALSE(writeFile(folder.filePath("my gems.tsx"), QByteArray::fromStdString(tileset)));
    EXPECT_EQ(layerText(accepted(importMap(map, {}, folder.path())).level), kMapPieces);
}

TEST(TiledImport, JsonFromBeforeVersion12) {
    const std::string old = mapFile("tiled-1.1.json");
    const Level level = accepted(importMap(edited(old, R"("image": "b.png")", R"("type": "crate")"))).level;
    EXPECT_EQ(std::tuple(layerText(level), level.moves), std::tuple("1 crate 1 / crate 1 crate", 12));
    EXPECT_EQ(accepted(importMap(edited(old, R"("moves": "12")", ""))).level.moves, 0);
}

TEST(TiledImport, AnotherGamesPropertyIsDroppedWithANote) {
    EXPECT_TRUE(says(accepted(importMap(mapFile("prop-mode-timed.tmx"))).notes, "\"mode\", since \"timed\" is not"));
    const std::string map = mapFile("prop-moves-minus-one.tmx");
    for (const char* property :
         {"name='moves' value='-1'", "name='seconds' value='1.5'", "name='colors' value='12'",
          "name='colors' value='red,blue'", "name='mode' value='2'", "name='moves' type='class'"}) {
        const LoadedLevel loaded = accepted(importMap(edited(map, R"(name="moves" type="int" value="-1")", property)));
        EXPECT_EQ(std::tie(loaded.level.mode, loaded.level.colors, loaded.level.moves), std::tuple(Mode::Swap, 3, 0));
        EXPECT_TRUE(says(loaded.notes, "dropped the map property")) << property;
    }
    EXPECT_EQ(accepted(importMap(edited(map, "-1", "20.0"))).level.moves, 20);
}

TEST(TiledImport, ALargeMapIsCroppedToItsBoard) {
    std::string backdrop = "<layer name='sky'><data encoding='csv'>";
    for (int cell = 0; cell < 120; ++cell) backdrop += "8,";
    const std::string map = mapFile("big-canvas.tmx");
    for (const std::string& bytes : {map, edited(map, "<layer", backdrop + "</data></layer><layer")}) {
        const LoadedLevel loaded = accepted(importMap(bytes));
        EXPECT_EQ(layerText(loaded.level), "1 2 3 / 2 3 1 / 3 1 2");
        EXPECT_TRUE(says(loaded.notes, "cropped to its tiles, 3x3"));
    }
    const std::string painted = edited(backdrop, "8,8,", "6,7,");
    EXPECT_TRUE(isRefused(importMap(edited(map, "<layer", painted + "</data></layer><layer")), "span 40x3"));
}

TEST(TiledImport, IdsCountWithinTheirTileset) {
    const std::string map = mapFile("second-tileset-b.tmx");
    EXPECT_EQ(layerText(accepted(importMap(map)).level), "2 3 5 / 3 5 2 / 5 2 3");
    const LoadedLevel clashing = accepted(importMap(edited(map, ">18,", ">2,")));
    EXPECT_EQ(layerText(clashing.level), "1 3 4 / 3 4 2 / 4 2 3");
    EXPECT_TRUE(says(clashing.notes, "id 1 of \"decor\" is 1, id 1 of \"gems\" is 2"));
}

TEST(TiledImport, OffsetsMoveLayers) {
    const std::string map = mapFile("layer-offset.tmx");
    const auto grouped = [&](const std::string& from) {
        return edited(edited(map, from, "<group offsetx='-32.5'>" + from), "</map>", "</group></map>");
    };
    const auto floorOf = [](const std::string& bytes) {
        return layerText(accepted(importMap(bytes)).level, Layer::Floor);
    };
    EXPECT_EQ(floorOf(map), ". . . / . . ice / . . .");
    EXPECT_EQ(floorOf(grouped("<layer name=\"ice\"")), ". . . / . ice . / . . .");
    EXPECT_EQ(floorOf(grouped("<layer name=\"board\"")), floorOf(map));
    EXPECT_EQ(floorOf(edited(map, "\"64\"", "\"-32\"")), ". . . . / ice . . . / . . . .");
    EXPECT_TRUE(says(accepted(importMap(map)).notes, "moved the layer \"ice\""));
}

TEST(TiledExport, EachRowHasALine) {
    const QTemporaryDir folder;
    accepted(tiled::writeMap(accepted(importLevel("1 2 3\n3 2 1")).level, folder.filePath("map.tmj")));
    EXPECT_TRUE(
        says(accepted(readFile(folder.filePath("map.tmj"))).toStdString(), "[\n        1, 2, 3,\n        3, 2, 1\n"));
}

TEST(TiledImport, RefusalsNameTheCause) {
    const std::string csv = mapFile("csv.tmx");
    const std::string infinite = mapFile("infinite.tmx");
    std::string attributes;
    for (int index = 0; index < 2'000; ++index) attributes += " a" + std::to_string(index) + "=''";
    const std::vector<std::pair<std::string, std::string>> cases{
        {edited(csv, "orthogonal", "isometric"), "the map is \"isometric\""},
        {withLayer("offsetx='1280'", "1,0,0,0,0,0"), "span 41x2 cells"},
        {withLayer("offsetx='far'", "1,0,0,0,0,0"), "a number of pixels"},
        {R"({"orientation": "portrait"})", "taken to be a Tiled map, since the file has \"orientation\""},
        {edited(csv, "1,2,", "1,"), "has 5 cells, but width and height ask for 6"},
        {edited(csv, "1,2,", "1,two,"), "\"two\" is not a tile id"},
        {edited(csv, "</data>", ""), "line 17"},
        {edited(csv, "<map", "<!DOCTYPE map [<!ENTITY a 'b'>]><map"), "entities"},
        {edited(csv, "<map", "<map" + attributes), "attributes"},
        {edited(infinite, "x=\"0\"", "x=\"100\""), "span 103x2 cells"},
        {edited(infinite, "height=\"3\"", "height=\"999999999\""), "more cells than the limit"},
        {edited(mapFile("gzip.tmx"), "gzip\"", "zstd\""), "not valid zstd"},
        {edited(mapFile("zstd.tmx"), "\"tiles\" width=\"3\"", "\"tiles\" width=\"2\""), "more than the 16 bytes"},
        {zlibMap(QByteArray(1 << 24, 0)), "unpacks to more than the 24 bytes"},
        {zlibMap(QByteArray(24, 0)), "no tile"},
        {"<svg/>", "not a Tiled map"},
    };
    for (const auto& [bytes, cause] : cases) EXPECT_TRUE(isRefused(importMap(bytes), cause));
}

}  // namespace mw
