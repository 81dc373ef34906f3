#include "core/analysis/testers/attempt_book.h"
#include "core/analysis/testers/attempt_judge.h"
#include "core/formats/replay_json.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

using Judged = AttemptVerdict::Kind;

Attempt winningAttempt(const std::string& mode, int number, const std::string& id = "a1") {
    return {id, number, std::nullopt, accepted(readReplay(version1File("replays/" + mode + ".json"))).replay};
}

Attempt cutShort(Attempt attempt, std::size_t moves) {
    attempt.replay.moves.resize(moves);
    attempt.replay = recordReplay(version1Level("swap"), attempt.replay.seed, attempt.replay.moves);
    return attempt;
}

/// The pack has a swap level, and a blast level that has gained a move since its replay was made.
std::vector<AttemptVerdict> judgedOnTwoLevels(const TesterResults& results) {
    Level blast = version1Level("blast");
    ++blast.moves;
    const Level swap = version1Level("swap");
    return AttemptJudge("Orchard", {{"First", fingerprint(swap), 1, [&] { return Level(swap); }},
                                    {"Second", fingerprint(blast), 2, [&] { return blast; }}})
        .judge(results);
}

TEST(Attempts, OnlyAVerifiedGameOnAPresentLevelIsValid) {
    Attempt forged = winningAttempt("swap", 1);
    ++forged.replay.score;
    const std::vector<AttemptVerdict> verdicts = judgedOnTwoLevels(
        {"Orchard",
         "",
         {winningAttempt("swap", 7), cutShort(winningAttempt("swap", 1), 2), cutShort(winningAttempt("swap", 1), 0),
          forged, winningAttempt("blast", 2), winningAttempt("link", 3)}});
    std::vector<std::pair<Judged, int>> found;
    found.reserve(verdicts.size());
    for (const AttemptVerdict& verdict : verdicts) found.emplace_back(verdict.kind, verdict.level);
    EXPECT_EQ(found, (decltype(found){{Judged::Valid, 0},
                                      {Judged::Valid, 0},
                                      {Judged::Unplayed, 0},
                                      {Judged::Rejected, 0},
                                      {Judged::OtherVersion, 1},
                                      {Judged::UnknownLevel, -1}}));
    EXPECT_TRUE(says(verdicts[3].cause, "claims the score"));
}

TEST(Attempts, AChangedLevelIsKnownByItsPackOrItsName) {
    const Attempt older = winningAttempt("blast", 2);
    EXPECT_EQ(judgedOnTwoLevels({"Another game", "", {older}})[0].kind, Judged::UnknownLevel);
    EXPECT_EQ(judgedOnTwoLevels({"Orchard", "", {older}})[0].level, 1);
    EXPECT_EQ(judgedOnTwoLevels({"Renamed", "", {older, winningAttempt("swap", 1)}})[0].level, 1);
    EXPECT_EQ(judgedOnTwoLevels({"Second", "", {winningAttempt("blast", 1)}})[0].level, 1);
}

TEST(Attempts, CountOnceInTheirLatestState) {
    using enum AttemptBook::Added;
    const Attempt won = winningAttempt("swap", 1);
    const std::string version = won.replay.fingerprint;
    AttemptBook book;
    EXPECT_EQ(book.add("", cutShort(won, 2)), New);
    EXPECT_EQ(book.totalsAt(version).unfinished, 1);
    EXPECT_EQ(book.add("", won), Updated);
    Attempt rated = won;
    rated.rating = 4;
    EXPECT_EQ(book.add("", rated), Updated);
    Attempt otherGame = winningAttempt("blast", 2);
    otherGame.rating = 1;
    for (const Attempt& again : {cutShort(won, 2), won, rated, otherGame}) EXPECT_EQ(book.add("", again), Known);

    Attempt second = cutShort(winningAttempt("swap", 1, "a2"), 1);
    second.rating = 1;
    book.add("", second);
    book.add("", winningAttempt("swap", 1, "a3"));
    const AttemptTotals totals = book.totalsAt(version);
    EXPECT_EQ(std::tuple(totals.attempts, totals.wins, totals.unfinished), std::tuple(3, 2, 1));
    EXPECT_EQ(totals.meanRating(), 2.5);
    EXPECT_EQ(book.atOtherVersions("../swap.json", version), 0);
    EXPECT_EQ(book.atOtherVersions("../swap.json", "edited"), 2);
}

}  // namespace
}  // namespace mw
