#include <gtest/gtest.h>
#include <cstdlib>

#include "core/formats/game_export.h"
#include "core/formats/level_json.h"
#include "core/formats/pack_json.h"
#include "core/formats/profile/profile.h"
#include "core/formats/replay_json.h"
#include "core/formats/results_json.h"
#include "tests/core/test_files.h"

namespace mw {
namespace {

TEST(Schemas, TheShippedFilesAreWhatTheCodecsDescribe) {
    const std::pair<std::string, std::string> schemas[]{{"level", levelSchema()},     {"game", gameExportSchema()},
                                                        {"pack", packSchema()},       {"replay", replaySchema()},
                                                        {"results", resultsSchema()}, {"profile", profileSchema()}};
    for (const auto& [name, text] : schemas) {
        const std::filesystem::path file = sourcePath("resources/schema/" + name + ".schema.json");
        const bool isCurrent = fileBytes(file) == text;
        EXPECT_TRUE(isCurrent) << file << " is out of date; run this test with MATCHWRIGHT_WRITE_SCHEMAS=1";
        if (!isCurrent && std::getenv("MATCHWRIGHT_WRITE_SCHEMAS") != nullptr)
            std::ofstream(file, std::ios::binary) << text;
    }
}

}  // namespace
}  // namespace mw
