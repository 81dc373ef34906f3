#include "app/io/pack_files.h"

#include <QProcess>
#include <QTemporaryDir>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "app/io/replay_files.h"
#include "core/model/sort_key.h"
#include "tests/core/formats/reading.h"

namespace mw {

class PackOnDisk : public testing::Test {
protected:
    PackOnDisk() { std::filesystem::copy(sourcePath("tests/data/version-1/pack"), folder_.path().toStdU16String()); }

    QString path(const QString& name = {}) const { return folder_.filePath(name); }
    Level open(const QString& name) const { return accepted(loadLevel(path(name))).level; }

    QStringList levelFiles() const {
        QStringList names;
        for (const PackEntry& entry : accepted(loadPack(path())).levels)
            names << QFileInfo(entry.path).fileName() + (entry.loaded ? "" : " (broken)");
        return names;
    }

    int git(const QString& words) const {
        const QStringList settings{
            "-C", path(), "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"};
        return QProcess::execute("git", settings + words.split(' '));
    }

    /// Adds a level after level2, paints a cell of level2, and commits both on a new branch.
    void workOnBranch(const std::string& name, Cell cell) const {
        ASSERT_EQ(git("checkout -q start -b " + QString::fromStdString(name)), 0);
        Level barrels = open("level2.json");
        Level added = blankLevel(Mode::Swap, 4, 4, barrels.pack);
        added.order = sortKeyBetween("level2", open("wasps.json").order, name);
        barrels.board.pieces[cell] = Token::hole();
        ASSERT_FALSE(saveLevel(added, freeLevelPath(path(), name)));
        ASSERT_FALSE(saveLevel(barrels, path("level2.json")));
        ASSERT_EQ(git("add ."), 0);
        ASSERT_EQ(git("commit -qm work"), 0);
    }

private:
    QTemporaryDir folder_;
};

TEST_F(PackOnDisk, ListsLevelsInOrderWithTheBrokenOnesAndNothingElse) {
    ASSERT_FALSE(writeFile(path("level3.json"), "{\"mode\":"));
    ASSERT_FALSE(writeFile(path("._level2.json"), "twin"));
    ASSERT_FALSE(exportGame(open("level2.json"), path("export.json")));
    ASSERT_FALSE(saveReplay({}, path("replay.json")));
    EXPECT_EQ(levelFiles().join(", ").toStdString(), "level2.json, wasps.json, level3.json (broken), level10.json");
}

TEST_F(PackOnDisk, ALevelSavedElsewhereTakesAlongWhatItUses) {
    const QTemporaryDir elsewhere;
    const Level level = open("level2.json");
    ASSERT_FALSE(saveLevel(level, elsewhere.filePath("été 氷.json")));
    const Level moved = accepted(loadLevel(elsewhere.filePath("été 氷.json"))).level;
    EXPECT_FALSE(moved.pack);
    EXPECT_EQ(fingerprint(moved), fingerprint(level));
}

TEST_F(PackOnDisk, ALevelThatCouldNotBeOpenedAgainIsNotWritten) {
    const Level good = open("level2.json");
    Level bad = good;
    bad.moves = limits::kMoves + 1;
    EXPECT_TRUE(saveLevel(bad, path("level2.json")));
    EXPECT_EQ(open("level2.json"), good);
}

TEST_F(PackOnDisk, ATitleGivesASafeAndFreeFileName) {
    for (const auto& [title, name] : {std::pair{"../../Été: <b>", "été-b.json"},
                                      {"CON", "level-con.json"},
                                      {"...", "level.json"},
                                      {"Matchwright pack", "level-matchwright-pack.json"},
                                      {"Wasps", "wasps-2.json"}})
        EXPECT_EQ(freeLevelPath(path(), title).toStdString(), path(name).toStdString());
}

TEST_F(PackOnDisk, AReplayLeadsToItsLevel) {
    ASSERT_FALSE(makeFolder(path("replays")));
    ASSERT_FALSE(saveReplay({}, path("replays/one.json"), path("wasps.json")));
    const Replay replay = accepted(loadReplay(path("replays/one.json"))).replay;
    EXPECT_EQ(replay.level, "../wasps.json");
    EXPECT_EQ(levelPathOf(replay, path("replays/one.json")), path("wasps.json"));
}

TEST_F(PackOnDisk, TwoBranchesThatAddAndEditLevelsMerge) {
    for (const char* words : {"init -q -b start", "add .", "commit -qm start"}) ASSERT_EQ(git(words), 0);
    workOnBranch("hill", {0, 0});
    workOnBranch("lake", {2, 4});
    ASSERT_EQ(git("merge -q --no-edit hill"), 0);

    EXPECT_EQ(layerText(open("level2.json")), "# ? ? ? ? / ? ? ? ? ? / ? ? ? ? # / 1 ? barrel ? 1");
    EXPECT_NE(open("hill.json").order, open("lake.json").order);
    QStringList added = levelFiles().mid(1, 2);
    added.sort();
    EXPECT_EQ(added, (QStringList{"hill.json", "lake.json"}));
}

}  // namespace mw
