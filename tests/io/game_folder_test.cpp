#include <QDir>
#include <QTemporaryDir>

#include "app/io/files.h"
#include "app/io/kept_changes.h"
#include "app/io/level_files.h"
#include "app/io/level_places.h"
#include "app/io/level_removal.h"
#include "app/io/tiled/layer_data.h"
#include "tests/core/formats/reading.h"

namespace mw {

class GameFolder : public testing::Test {
protected:
    GameFolder() { std::filesystem::copy(sourcePath("tests/data/game-folder"), folder_.path().toStdU16String()); }

    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    Level open(const QString& name) const { return accepted(loadLevel(path(name))).level; }
    QByteArray bytes(const QString& name) const { return accepted(readFile(path(name))); }
    void put(const QString& name, const QByteArray& text) const {
        ASSERT_FALSE(writeFile(path(name), text, MayReplace::PackFile));
    }
    void save(const Level& level, const QString& name, const GameSource& source = {}) const {
        const std::optional<Error> error = saveLevel(level, path(name), source);
        ASSERT_FALSE(error) << error->message;
    }
    bool keepsAnything() const { return QFileInfo::exists(path(kKeptFolderName)); }

    std::string listed() const {
        QStringList names;
        for (const PackEntry& entry : accepted(loadPack(path())).levels)
            names << QFileInfo(entry.path).fileName() + (entry.loaded ? "" : " (broken)");
        return names.join(' ').toStdString();
    }

    /// The folder's two levels and a third go into `world.json`.
    void joinLevels() const {
        put("world.json", "{\"list\": [" + bytes("stage_01.json") + ", " + bytes("stage_02.json").trimmed() + ", " +
                              bytes("stage_02.json").trimmed().replace("rain", "wind") + "], \"world\": 1}");
        for (const char* name : {"stage_01.json", "stage_02.json"}) QFile::remove(path(name));
        put(kProfileFileName, bytes(kProfileFileName).replace(R"("container")", R"("levels": "list", "container")"));
    }

    static void paint(Level& level, Cell cell, const char* name) {
        const Element& element = *findElement(level, name);
        level.board.layer(element.layer)[cell] = element.token();
    }

private:
    QTemporaryDir folder_;
};

TEST_F(GameFolder, ListsLevelsAndBrokenOnesButNoOtherData) {
    put("stage_03.json", "<<<<<<< ours");
    EXPECT_EQ(listed(), "stage_01.json stage_02.json stage_03.json (broken)");
    const Level level = open("stage_01.json");
    EXPECT_TRUE(level.rules.swapFires);
    EXPECT_TRUE(level.elements.empty());
    EXPECT_EQ(level.board.pieces[(Cell{4, 2})].element, "reed");
    EXPECT_EQ(level.id, open("stage_01.json").id);
    EXPECT_NE(level.id, open("stage_02.json").id);
}

TEST_F(GameFolder, AnUnchangedLevelWritesNothingAndOneCellChangesOneCode) {
    const QByteArray before = bytes("stage_01.json");
    const auto then = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
    const std::filesystem::path file = path("stage_01.json").toStdU16String();
    std::filesystem::last_write_time(file, then);
    Level level = open("stage_01.json");
    save(level, "stage_01.json");
    EXPECT_LT(std::filesystem::last_write_time(file), then + std::chrono::minutes(1));
    paint(level, {0, 1}, "crate");
    save(level, "stage_01.json");
    EXPECT_EQ(bytes("stage_01.json"), QByteArray(before).replace("x,o,o,o,x", "x,c,o,o,x"));
    EXPECT_FALSE(keepsAnything());
}

TEST_F(GameFolder, WhatTheFormatCannotHoldIsKeptBesideItUntilItIsGone) {
    const Level plain = open("stage_01.json");
    const QByteArray before = bytes("stage_01.json");
    Level level = plain;
    level.name = "Lily pads";
    level.tags = {"easy", "two words"};
    level.seed = 99;
    level.colorWeights = {1, 2};
    level.extras = {{"later", R"({"key":[1,2]})"}};
    paint(level, {1, 1}, "ice");
    paint(level, {2, 2}, "stone");
    EXPECT_FALSE(accepted(lossesAt(level, path("stage_01.json"))).empty());
    save(level, "stage_01.json");
    EXPECT_EQ(open("stage_01.json"), level);
    EXPECT_FALSE(bytes("stage_01.json").contains("Lily"));
    save(plain, "stage_01.json");
    EXPECT_EQ(bytes("stage_01.json"), before);
    EXPECT_FALSE(keepsAnything());
}

TEST_F(GameFolder, AnOutsideEditWinsOnlyWhereItChanged) {
    Level level = open("stage_01.json");
    level.name = "Lily pads";
    level.goals.push_back({.type = GoalType::Collect, .target = "2", .count = 9});
    paint(level, {0, 1}, "stone");
    paint(level, {0, 2}, "stone");
    paint(level, {1, 1}, "ice");
    save(level, "stage_01.json");
    QByteArray text = bytes("stage_01.json").replace("900", "950");
    put("stage_01.json", text.replace(text.indexOf("\"x,") + 3, 1, "r"));
    paint(level, {0, 1}, "reed");
    level.goals.front().count = 950;
    const LoadedLevel merged = accepted(loadLevel(path("stage_01.json")));
    EXPECT_EQ(writeLevel(merged.level), writeLevel(level));
    EXPECT_EQ(merged.notes.size(), 1U);

    put("stage_01.json", R"({"turns": 12, "points": 950, "rows": ["o,o,o", "o,o,o", "o,o,o"]})");
    EXPECT_EQ(open("stage_01.json").board.width(), 3);
    EXPECT_EQ(open("stage_01.json").name, "Lily pads");
}

TEST_F(GameFolder, BrokenKeptChangesAreNamedAndNotPassedOver) {
    ASSERT_FALSE(makeFolder(path(kKeptFolderName)));
    for (const char* text : {"<<<<", "[]", R"({"format": "matchwright-kept", "changes": [{"at": []}]})"}) {
        put(".matchwright/stage_01.json.json", text);
        const Result<LoadedLevel> loaded = loadLevel(path("stage_01.json"));
        ASSERT_FALSE(loaded);
        EXPECT_NE(loaded.error().message.find("stage_01.json.json"), std::string::npos);
    }
}

TEST_F(GameFolder, ACopyGetsTheNextNumberAndTheKeysThatTheProfileDoesNotKnow) {
    const GameSource source = gameSourceOf(path("stage_01.json"));
    EXPECT_EQ(nextGamePath(path(), source.profile), path("stage_03.json"));
    save(open("stage_01.json"), "stage_03.json", source);
    EXPECT_EQ(bytes("stage_03.json"), bytes("stage_01.json").replace("\"stage\": 1", "\"stage\": 3"));
    save(open("stage_03.json"), "stage_03.json");
    EXPECT_TRUE(bytes("stage_03.json").contains("\"stage\": 3"));
    save(open("stage_01.json"), "stage_02.json", source);
    EXPECT_TRUE(bytes("stage_02.json").startsWith(R"({"stage": 2, "music": "rain", "turns": 12)"));
}

TEST_F(GameFolder, NothingOfOursReplacesAGamesFile) {
    const QByteArray before = bytes("stage_01.json");
    const Level level = open("stage_02.json");
    EXPECT_TRUE(saveLevelFile(level, path("stage_01.json")));
    EXPECT_TRUE(exportGame(level, path("stage_01.json")));
    EXPECT_TRUE(exportGame(level, path(kProfileFileName)));
    EXPECT_EQ(bytes("stage_01.json"), before);
    const GameSource source = gameSourceOf(path("stage_01.json"));
    const Level first = open("stage_01.json");
    put("stage_01.json", "<<<<<<< ours");
    save(first, "stage_01.json", source);
    EXPECT_EQ(bytes("stage_01.json"), before);
}

TEST_F(GameFolder, ThePackFileHoldsOnlyWhatOverridesTheProfile) {
    Pack pack = *accepted(loadPackFile(path())).pack;
    pack.name = "Pond";
    ASSERT_FALSE(savePackFile(pack, path()));
    EXPECT_FALSE(bytes(kPackFileName).contains("reed"));
    EXPECT_EQ(*accepted(loadPackFile(path())).pack, pack);
    pack.rulesFor(Mode::Swap).swapFires = false;
    ASSERT_FALSE(savePackFile(pack, path()));
    EXPECT_FALSE(open("stage_01.json").rules.swapFires);
    put(kPackFileName, R"({"elements": [{"name": "lily"}]})");
    EXPECT_TRUE(open("stage_01.json").rules.swapFires);
    EXPECT_EQ(open("stage_01.json").pack->elements.size(), 2U);
}

TEST_F(GameFolder, APackedLayerOfAMapIsPackedAgainOnlyWhenItChanges) {
    put(kProfileFileName,
        R"({"name": "maps", "container": "xml", "extension": "tmx", "width": 2, "height": 2, "grids": [
        {"path": "layer[name=board].data{,}", "parts": [{"codes": {"1": "?", "2": "crate", "2147483649": "1"}}]}]})");
    for (const std::string packing : {"", "gzip", "zlib", "zstd"}) {
        const auto map = [&](std::uint32_t last) {
            const auto layer = [&](const std::string& name, const std::string& data) {
                return "<layer name=\"" + name + R"(" width="2" height="2"><data encoding="base64" compression=")" +
                       (name == "art" ? "zlib" : packing) + "\">\n " + data + "\n</data></layer>";
            };
            // The art is stored without compression, which our own packing would not give again.
            return QByteArray::fromStdString(
                "<map>" + layer("board", tiled::packedIds({1, 0x8000'0001, 1, last}, *tiled::packingNamed(packing))) +
                layer("art", qCompress(QByteArray(16, 0), 0).mid(4).toBase64().toStdString()) + "</map>");
        };
        put("1.tmx", map(1));
        Level level = open("1.tmx");
        EXPECT_EQ(layerText(level), "? 1 / ? ?");
        paint(level, {1, 1}, "crate");
        save(level, "1.tmx");
        EXPECT_EQ(bytes("1.tmx"), map(2)) << packing;
        EXPECT_FALSE(keepsAnything());
    }
}

TEST_F(GameFolder, AFileOfManyLevelsIsEditedALevelAtATime) {
    joinLevels();
    EXPECT_EQ(listed(), "world#1.json world#2.json world#3.json");
    EXPECT_FALSE(loadLevel(path("world.json")));
    const QByteArray before = bytes("world.json");
    const LevelBytes first = bytesOfLevel(path("world#1.json"));
    Level level = open("world#3.json");
    level.moves = 44;
    level.name = "Last";
    save(level, "world#3.json");
    const QByteArray edited = bytes("world.json");
    EXPECT_EQ(edited, QByteArray(before).replace(R"("wind", "turns": 15)", R"("wind", "turns": 44)"));
    EXPECT_EQ(bytesOfLevel(path("world#1.json")), first);

    LevelRemoval removal(path("world#2.json"), path(".removed"));
    ASSERT_FALSE(removal.remove());
    EXPECT_EQ(listed(), "world#1.json world#2.json");
    EXPECT_EQ(open("world#2.json").name, "Last");
    ASSERT_FALSE(removal.restore());
    EXPECT_EQ(bytes("world.json"), edited);
    EXPECT_EQ(open("world#3.json"), level);

    EXPECT_EQ(placeToSave(path("world.json")), path("world#4.json"));
    save(open("world#1.json"), "world#4.json", gameSourceOf(path("world#1.json")));
    EXPECT_EQ(bytes("world.json").count("frogs"), 2);
    EXPECT_EQ(open("world#4.json").board, open("world#1.json").board);
    EXPECT_TRUE(saveLevel(level, path("world#9.json")));
}

TEST(KeptChanges, TurnAnySampleIntoAnyOther) {
    std::vector<Level> levels;
    for (const char* pack : {"tests/data/version-1/pack", "resources/samples/riverside", "resources/samples/fenlands"})
        for (const PackEntry& entry : accepted(loadPack(QString::fromStdString(sourcePath(pack).string()))).levels)
            if (entry.loaded) levels.push_back(movedToPack(entry.loaded->level, {}));
    ASSERT_GT(levels.size(), 30U);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        EXPECT_EQ(writeKeptChanges(levels[index], levels[index]), "");
        for (const std::size_t step : {1, 7}) {
            const Level& other = levels[(index + step) % levels.size()];
            const LoadedLevel made = accepted(withKeptChanges(levels[index], writeKeptChanges(levels[index], other)));
            EXPECT_EQ(writeLevel(made.level), writeLevel(other));
        }
    }
}

}  // namespace mw
