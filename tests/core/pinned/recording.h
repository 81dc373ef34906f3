#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/formats/json.h"
#include "core/model/replay.h"

/// What a release does with a folder of levels. tests/pin writes it down once, and the tests hold later builds to it.
namespace mw::test {

struct PinnedLevel {
    std::string name;  ///< Its path in the folder, without the extension.
    std::filesystem::path file;
    std::filesystem::path replayFile;
    Level level;
};

constexpr const char* kPinnedPackFile = "levels/pack/matchwright-pack.json";
constexpr const char* kPinnedResultsFile = "results.jsonl";

/// Those under `levels`, in order of name. One that does not load throws.
std::vector<PinnedLevel> pinnedLevels(const std::filesystem::path& release);

/// The fingerprint, the end of the replay, digests of its steps and of the game export, and the greedy bot's figures.
Json resultsOf(const PinnedLevel& pinned, const Replay& replay);

}  // namespace mw::test
