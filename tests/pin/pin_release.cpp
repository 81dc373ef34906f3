// Adds drawn levels to FOLDER/levels, and records what this build does with them. Run it once for a release.
#include <iostream>

#include "core/analysis/playtest.h"
#include "core/analysis/verify.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "core/formats/replay_json.h"
#include "tests/core/pinned/recording.h"
#include "tests/core/support/random_levels.h"
#include "tests/core/test_files.h"

namespace mw::test {
namespace {

constexpr int kLevelsOfEachMode = 76;
constexpr std::size_t kLongestReplay = 80;

void write(const std::filesystem::path& file, const std::string& bytes) {
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

void drawLevels(const std::filesystem::path& folder, Random& random) {
    for (const Mode mode : kModes)
        for (int number = 1; number <= kLevelsOfEachMode;) {
            const Level level = wildLevel(mode, random);
            // The largest boards would make up most of the data, and some wild levels are more than a file may say.
            if (level.board.width() * level.board.height() > 400 || !readLevel(writeLevel(level))) continue;
            const std::string digits = std::to_string(1'000 + number++).substr(1);
            write(folder / (std::string(nameOf(mode)) + "-" + digits + ".json"), writeLevel(level));
        }
}

Mechanics unusedMechanics(const std::filesystem::path& release) {
    Mechanics used;
    for (const PinnedLevel& pinned : pinnedLevels(release)) used |= mechanicsOf(pinned.level);
    return Mechanics::all().except(used).except({Mechanic::Teams});
}

/// The random bot meets odd corners, and the greedy one meets wins. Neither uses a booster.
PlayedGame gameToPin(const Level& level, int number, Random& random) {
    PlayedGame played = gameOfRun(level, {.bot = number % 2 == 0 ? BotKind::Random : BotKind::Greedy}, 0);
    played.moves.resize(std::min(played.moves.size(), kLongestReplay));
    if (level.boosters.empty()) return played;
    played.moves.clear();
    for (Game game(level, played.seed); played.moves.size() < kLongestReplay;) {
        const std::optional<Move> move = anyLegalMove(game, level, random);
        if (!move) break;
        game.play(played.moves.emplace_back(*move));
    }
    return played;
}

void record(const std::filesystem::path& release, Random& random) {
    std::string results;
    int number = 0;
    for (const PinnedLevel& pinned : pinnedLevels(release)) {
        const PlayedGame game = gameToPin(pinned.level, ++number, random);
        const Replay replay = recordReplay(pinned.level, game.seed, game.moves);
        write(pinned.file, writeLevel(pinned.level));
        write(pinned.replayFile, writeReplay(replay));
        results += compactText(resultsOf(pinned, replay)) + '\n';
    }
    const std::filesystem::path pack = release / kPinnedPackFile;
    write(pack, writePack(readPack(fileBytes(pack))->pack));
    write(release / kPinnedResultsFile, results);
}

}  // namespace
}  // namespace mw::test

int main(int argc, char** argv) {
    using namespace mw;
    const std::filesystem::path release = argc == 2 ? argv[1] : "";
    if (release.empty() || !exists(release / test::kPinnedPackFile) || exists(release / test::kPinnedResultsFile)) {
        std::cerr << "usage: pin_release FOLDER, which holds a pack in levels/pack and is not pinned yet\n";
        return 2;
    }
    Random random(1);
    test::drawLevels(release / "levels", random);
    if (const Mechanics unused = test::unusedMechanics(release); !unused.empty()) {
        unused.forEach([](Mechanic mechanic) { std::cerr << "add a level that uses " << nameOf(mechanic) << '\n'; });
        return 1;
    }
    test::record(release, random);
    copy_file(sourcePath("core/capi/matchwright.h"), release / "matchwright.h");
    return 0;
}
