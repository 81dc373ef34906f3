#include <gtest/gtest.h>

#include "tests/core/test_files.h"
#include "tests/fuzz/readers.h"

namespace mw {

TEST(FuzzTargets, HoldForEveryFindAndFixture) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath("tests/data"))) {
        if (!entry.is_regular_file()) continue;
        const std::string bytes = fileBytes(entry.path());
        for (const fuzz::Target& target : fuzz::targets())
            EXPECT_NO_THROW(target.check(bytes)) << target.name << ' ' << entry.path();
        ++count;
    }
    EXPECT_GT(count, 0);
}

}  // namespace mw
