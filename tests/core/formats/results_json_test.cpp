#include "core/formats/results_json.h"

#include "tests/core/formats/reading.h"

namespace mw {
namespace {

std::string resultsFixture() {
    return fileBytes(sourcePath("tests/data/results/swap.results.json"));
}

TEST(ResultsFile, IsReadWholeAndComesBackTheSame) {
    const LoadedResults loaded = accepted(readResults(resultsFixture()));
    const TesterResults& results = loaded.results;
    ASSERT_EQ(results.attempts.size(), 2U);
    EXPECT_EQ(results.tester, "Phone 1");
    EXPECT_EQ(results.attempts[0].rating, 4);
    EXPECT_EQ(results.attempts[0].replay.status, Status::Won);
    EXPECT_EQ(results.attempts[1].rating, std::nullopt);
    EXPECT_EQ(accepted(readResults(writeResults(results))).results, results);
}

TEST(ResultsFile, ABadAttemptIsNamedAndLosesNoOther) {
    const std::array<std::array<std::string, 3>, 6> faults{
        {{"\"rating\":4", "\"rating\":6", "rating: expected a whole number from 1 to 5"},
         {"\"number\":1", "\"number\":0", "number: expected"},
         {"\"id\":\"5f", "\"id\":\"z", "hex digits"},
         {"\"id\"", "\"key\"", "\"id\" is missing"},
         {"2,3-3,3", "left", "replay.moves[0]"},
         {"\"replay\":", "\"replay\":7,\"was\":", "expected an object"}}};
    for (const std::array<std::string, 3>& fault : faults) {
        const LoadedResults loaded = accepted(readResults(edited(resultsFixture(), fault[0], fault[1])));
        ASSERT_EQ(loaded.faults.size(), 1U) << fault[1];
        EXPECT_TRUE(says(loaded.faults[0].message, "attempt 1, line"));
        EXPECT_TRUE(says(loaded.faults[0].message, fault[2]));
        EXPECT_EQ(loaded.results.attempts.size(), 1U);
    }
}

TEST(ResultsFile, IsRefusedAsAWholeWithTheCause) {
    EXPECT_TRUE(isRefused(readResults(edited(resultsFixture(), "\"version\":1", "\"version\":2")), "needs a newer"));
    EXPECT_TRUE(isRefused(readResults(resultsFixture().substr(0, 200)), "line 1, column 201"));
    EXPECT_TRUE(isRefused(readResults(version1File("swap.json")), "expected \"matchwright-results\""));
    std::string many = R"({"format": "matchwright-results", "attempts": [0)";
    for (std::size_t count = 0; count < LoadedResults::kMostAttempts; ++count) many += ",0";
    EXPECT_TRUE(isRefused(readResults(many + "]}"), "the limit is 20000"));
}

TEST(ResultsFile, IsToldFromALevel) {
    EXPECT_TRUE(isRefused(importLevel(resultsFixture()), "results, not a level"));
    EXPECT_TRUE(isCompanionFile(resultsFixture().substr(0, 200)));
    EXPECT_FALSE(isResultsFile(R"({"mode": "swap", "name": "matchwright-results", "board": {"pieces": ["?"]}})"));
}

}  // namespace
}  // namespace mw
