#include "tests/core/pinned/recording.h"

#include <algorithm>
#include <stdexcept>

#include "core/analysis/playtest.h"
#include "core/base/hash.h"
#include "core/formats/game_export.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "core/formats/play_json.h"
#include "core/modes/game.h"
#include "tests/core/test_files.h"

namespace mw::test {
namespace {

template <class T>
T orThrow(Result<T> result, const std::filesystem::path& file) {
    if (!result) throw std::runtime_error(file.string() + ": " + result.error().message);
    return std::move(*result);
}

Json greedyFigures(const Level& level) {
    const bool isLarge = level.board.width() * level.board.height() > 150 || moveBudget(level) == 0;
    const Report report =
        playtest(level, {.bot = BotKind::Greedy, .runs = isLarge ? 1 : 8, .threads = 1, .overtime = 2});
    Json figures = Json::object().add("runs", report.runs).add("wins", report.wins);
    figures.add("movesPlayed", report.movesPlayed).add("shuffles", report.shuffles);
    figures.add("lowestScore", report.scores.lowest()).add("highestScore", report.scores.highest());
    return figures;
}

}  // namespace

std::vector<PinnedLevel> pinnedLevels(const std::filesystem::path& release) {
    const std::filesystem::path packFile = release / kPinnedPackFile;
    const PackRef pack(orThrow(readPack(fileBytes(packFile)), packFile).pack);
    std::vector<PinnedLevel> levels;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(release / "levels")) {
        const std::filesystem::path& file = entry.path();
        if (!entry.is_regular_file() || file == packFile) continue;
        std::filesystem::path name = file.lexically_relative(release / "levels");
        const std::filesystem::path replayFile = release / "replays" / name;
        const bool isPacked = file.parent_path() == packFile.parent_path();
        levels.push_back({name.replace_extension().generic_string(), file, replayFile,
                          orThrow(readLevel(fileBytes(file), isPacked ? pack : PackRef()), file).level});
    }
    std::sort(levels.begin(), levels.end(), [](const auto& one, const auto& other) { return one.name < other.name; });
    return levels;
}

Json resultsOf(const PinnedLevel& pinned, const Replay& replay) {
    // Steps take long to spell out, and the final board holds the later ones to account.
    constexpr std::size_t kTurnsSpelled = 3;
    const Level& level = pinned.level;
    Turn turn;
    Game game(level, replay.seed, &turn);
    Hash steps;
    steps.add(turnText(turn, level, CellForm::List));
    for (std::size_t index = 0; index < replay.moves.size(); ++index) {
        game.play(replay.moves[index], index < kTurnsSpelled ? &turn : nullptr);
        if (index < kTurnsSpelled) steps.add(turnText(turn, level, CellForm::List));
    }
    Hash exported;
    exported.add(writeGameExport(level));

    Json results = Json::object().add("level", pinned.name).add("fingerprint", fingerprint(level));
    results.add("export", std::to_string(exported.value())).add("steps", std::to_string(steps.value()));
    results.add("greedy", greedyFigures(level)).add("end", snapshotJson(game.snapshot(), level));
    return results;
}

}  // namespace mw::test
