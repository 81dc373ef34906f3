#include <QTemporaryDir>

#include "app/io/files.h"
#include "app/io/level_files.h"
#include "core/formats/level_json.h"
#include "core/formats/results_json.h"
#include "tests/core/formats/reading.h"

// A failure here breaks a promise to users. Mend the code, never the data.
namespace mw {

TEST(Release11, AGamesFolderOpensWithWhatIsKeptBesideIt) {
    const std::filesystem::path pinned = sourcePath("tests/data/release-1.1/game-folder");
    const QTemporaryDir folder;
    const std::filesystem::path copy = folder.path().toStdU16String();
    std::filesystem::copy(pinned, copy, std::filesystem::copy_options::recursive);

    const Level level = accepted(loadLevel(folder.filePath("stage_01.json"))).level;
    const Level imported = accepted(readLevel(fileBytes(pinned / "../levels/imported-001.json"))).level;
    EXPECT_EQ(level.name, "Lily pads");
    EXPECT_EQ(level.board.pieces[(Cell{2, 3})].element, "stone");
    EXPECT_EQ(fingerprint(level), fingerprint(imported));

    ASSERT_FALSE(saveLevel(level, folder.filePath("stage_01.json")));
    for (const char* name : {"stage_01.json", ".matchwright/stage_01.json.json"})
        EXPECT_EQ(fileBytes(copy / name), fileBytes(pinned / name)) << name;
}

TEST(Release11, TestersResultsOpenWhole) {
    const LoadedResults loaded =
        accepted(readResults(fileBytes(sourcePath("tests/data/release-1.1/testers.results.json"))));
    EXPECT_TRUE(loaded.faults.empty());
    EXPECT_EQ(loaded.results.tester, "Phone 1");
    ASSERT_EQ(loaded.results.attempts.size(), 2U);
    EXPECT_EQ(loaded.results.attempts[0].rating, 4);
    EXPECT_EQ(loaded.results.attempts[0].replay.moves.size(), 9U);
}

}  // namespace mw
