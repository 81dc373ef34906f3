// Records what this build does with the levels in FOLDER/levels. Run it once, on the day of a release.
#include <iostream>

#include "core/analysis/playtest.h"
#include "core/analysis/verify.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "core/formats/replay_json.h"
#include "tests/core/pinned/recording.h"
#include "tests/core/test_files.h"

namespace {

void write(const std::filesystem::path& file, const std::string& bytes) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace mw;
    const std::filesystem::path release = argc == 2 ? argv[1] : "";
    if (release.empty() || exists(release / test::kPinnedResultsFile)) {
        std::cerr << "usage: pin_release FOLDER, which holds levels/ and is not pinned yet\n";
        return 2;
    }
    constexpr std::size_t kLongestReplay = 80;
    std::string results;
    int number = 0;
    for (const test::PinnedLevel& pinned : test::pinnedLevels(release)) {
        // The random bot meets odd corners, and the greedy one meets wins.
        PlayedGame game = gameOfRun(pinned.level, {.bot = ++number % 2 == 0 ? BotKind::Random : BotKind::Greedy}, 0);
        game.moves.resize(std::min(game.moves.size(), kLongestReplay));
        const Replay replay = recordReplay(pinned.level, game.seed, game.moves);
        write(pinned.file, writeLevel(pinned.level));
        write(pinned.replayFile, writeReplay(replay));
        results += compactText(test::resultsOf(pinned, replay)) + '\n';
    }
    const std::filesystem::path pack = release / test::kPinnedPackFile;
    write(pack, writePack(readPack(fileBytes(pack))->pack));
    write(release / test::kPinnedResultsFile, results);
    return 0;
}
