#include <gtest/gtest.h>

#include "core/analysis/verify.h"
#include "core/formats/game_export.h"
#include "core/formats/import.h"
#include "core/formats/pack_json.h"
#include "core/formats/replay_json.h"
#include "tests/core/pinned/recording.h"
#include "tests/core/test_files.h"

namespace mw::test {
namespace {

/// A failure here breaks a promise to users. Mend the code, never the data.
class PinnedRelease : public testing::TestWithParam<const char*> {
protected:
    static Replay replayOf(const PinnedLevel& pinned) { return readReplay(fileBytes(pinned.replayFile))->replay; }

    const std::filesystem::path folder_ = sourcePath("tests/data") / GetParam();
    const std::vector<PinnedLevel> levels_ = pinnedLevels(folder_);
};

TEST_P(PinnedRelease, FilesSaveByteForByte) {
    EXPECT_GE(levels_.size(), 300U);
    for (const PinnedLevel& pinned : levels_) {
        EXPECT_EQ(writeLevel(pinned.level), fileBytes(pinned.file));
        EXPECT_EQ(writeReplay(replayOf(pinned)), fileBytes(pinned.replayFile));
    }
    const std::string pack = fileBytes(folder_ / kPinnedPackFile);
    EXPECT_EQ(writePack(readPack(pack)->pack), pack);
}

TEST_P(PinnedRelease, ReplaysVerifyAgainstTheLevelAndItsExport) {
    for (const PinnedLevel& pinned : levels_) {
        const Replay replay = replayOf(pinned);
        EXPECT_EQ(Verifier(pinned.level).verify(replay).message, "") << pinned.name;
        const auto exported = importLevel(writeGameExport(pinned.level));
        ASSERT_TRUE(exported) << pinned.name << exported.error().message;
        EXPECT_EQ(Verifier(exported->level).verify(replay).message, "") << pinned.name;
    }
}

TEST_P(PinnedRelease, GamesExportsAndGreedyFiguresAreTheSame) {
    std::istringstream recorded(fileBytes(folder_ / kPinnedResultsFile));
    for (const PinnedLevel& pinned : levels_) {
        std::string line;
        std::getline(recorded, line);
        EXPECT_EQ(compactText(resultsOf(pinned, replayOf(pinned))), line);
    }
    EXPECT_EQ(recorded.peek(), EOF);
}

INSTANTIATE_TEST_SUITE_P(Releases, PinnedRelease, testing::Values("release-1.0", "release-1.1"));

}  // namespace
}  // namespace mw::test
