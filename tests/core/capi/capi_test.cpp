#include <memory>

#include "core/capi/matchwright.h"
#include "core/modes/game.h"
#include "tests/core/formats/reading.h"

namespace mw {
namespace {

auto loadThroughC(const std::string& bytes, mw_error* error = nullptr) {
    return std::unique_ptr<mw_level, void (*)(mw_level*)>(mw_level_load(bytes.data(), bytes.size(), error),
                                                          mw_level_free);
}

auto ownedGame(mw_game* game) {
    return std::unique_ptr<mw_game, void (*)(mw_game*)>(game, mw_game_free);
}

}  // namespace

TEST(CInterface, PlaysAsTheEngineDoesAndOutlivesItsLevel) {
    for (const std::string mode : EnumNames<Mode>::names) {
        const auto game = ownedGame(mw_game_new(loadThroughC(version1File(mode + ".json")).get(), 77, nullptr));
        const Level level = version1Level(mode);
        Game expected(level, level.deal == Dealing::Fixed ? level.seed : 77);
        for (int turn = 0; turn < 8 && expected.status() == Status::Playing; ++turn) {
            ASSERT_EQ(mw_game_move_count(game.get()), std::ssize(expected.legalMoves()));
            ASSERT_EQ(mw_game_play(game.get(), mw_game_move(game.get(), 0), nullptr), MW_OK);
            expected.play(expected.legalMoves().front());
        }
        EXPECT_EQ(mw_game_score(game.get()), expected.score());
        EXPECT_EQ(static_cast<Status>(mw_game_status(game.get())), expected.status());
    }
}

TEST(CInterface, GivesStepsWithoutNestedArraysAndCopiesPlayAlone) {
    const auto game = ownedGame(mw_game_new(loadThroughC(version1File("link.json")).get(), 1, nullptr));
    const auto copy = ownedGame(mw_game_copy(game.get()));
    ASSERT_EQ(mw_game_play(game.get(), mw_game_move(game.get(), 0), nullptr), MW_OK);
    const std::string turn = mw_game_turn_json(game.get());
    EXPECT_TRUE(says(turn, R"("path":[{"row":)"));
    EXPECT_FALSE(says(turn, "[["));
    EXPECT_TRUE(says(mw_game_state_json(game.get()), R"("movesPlayed":1)"));
    EXPECT_TRUE(says(mw_game_start_json(game.get()), R"("movesPlayed":0)"));
    EXPECT_TRUE(says(mw_game_state_json(copy.get()), R"("movesPlayed":0)"));
}

TEST(CInterface, VerifiesItsOwnReplayAndNoOther) {
    const auto level = loadThroughC(version1File("swap-export.json"));
    const auto game = ownedGame(mw_game_new(level.get(), UINT64_MAX, nullptr));
    ASSERT_EQ(mw_game_play(game.get(), "2,3-3,3", nullptr), MW_OK);
    const std::string replay = mw_game_replay_json(game.get());
    const auto verdict = [&](const std::string& text) {
        return mw_replay_verify(level.get(), text.data(), text.size(), nullptr);
    };
    EXPECT_EQ(verdict(replay), MW_OK);
    EXPECT_EQ(verdict(edited(replay, "\"score\": ", "\"score\": 1")), MW_REJECTED);
    EXPECT_EQ(verdict(edited(replay, "2,3-3,3", "0,0-0,1")), MW_REJECTED);
    EXPECT_EQ(verdict(edited(replay, mw_level_fingerprint(level.get()), "0123456789abcdef")), MW_UNVERIFIABLE);
    EXPECT_EQ(verdict("{"), MW_UNUSABLE);
}

TEST(CInterface, ReportsMisuse) {
    mw_error error{};
    EXPECT_FALSE(loadThroughC(edited(version1File("link.json"), "\"link\"", "\"lnik\""), &error));
    EXPECT_TRUE(says(error.message, "line 6, mode"));
    EXPECT_EQ(mw_game_new(nullptr, 0, &error), nullptr);
    EXPECT_STREQ(error.message, "an argument is null");
    EXPECT_EQ(mw_game_state_json(nullptr), nullptr);

    const auto game = ownedGame(mw_game_new(loadThroughC(version1File("link.json")).get(), 1, nullptr));
    EXPECT_EQ(mw_game_move(game.get(), -1), nullptr);
    EXPECT_EQ(mw_game_move(game.get(), mw_game_move_count(game.get())), nullptr);
    EXPECT_EQ(mw_game_play(game.get(), nullptr, nullptr), MW_UNUSABLE);
    EXPECT_EQ(mw_game_play(game.get(), "left", nullptr), MW_UNUSABLE);
    EXPECT_EQ(mw_game_play(game.get(), "99,0-99,1", &error), MW_REJECTED);
    EXPECT_TRUE(says(error.message, "illegal"));
}

}  // namespace mw
