#include <memory>

#include "core/analysis/bot_kind.h"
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

TEST(CInterface, TellsOfForcedMovesAndOfStars) {
    const auto level = loadThroughC(R"({"mode": "link", "stars": [1, 2, 900000], "script": {"moves": ["0,2-0,3"]},
                                        "board": {"pieces": ["1 1 2 2"]}})");
    const auto game = ownedGame(mw_game_new(level.get(), 1, nullptr));
    EXPECT_EQ(mw_game_is_forced(game.get()), 1);
    ASSERT_EQ(mw_game_play(game.get(), "0,2-0,3", nullptr), MW_OK);
    EXPECT_EQ(mw_game_is_forced(game.get()), 0);
    EXPECT_EQ(mw_game_stars(game.get()), 0);
    ASSERT_EQ(mw_game_play(game.get(), "0,0-0,1", nullptr), MW_OK);
    EXPECT_EQ(mw_game_stars(game.get()), 2);
    EXPECT_EQ(mw_game_stars(nullptr) + mw_game_is_forced(nullptr), 0);
}

TEST(CInterface, TakesATokenApart) {
    const auto game = ownedGame(mw_game_new(loadThroughC(version1File("swap.json")).get(), 1, nullptr));
    EXPECT_TRUE(says(mw_game_token_json(game.get(), "2+bomb"), R"("kind":"tile","color":2,"special":"bomb")"));
    EXPECT_TRUE(says(mw_game_token_json(game.get(), "ice"), R"("element":"ice","hits":1,"width":1,"height":1)"));
    // In a file of release 1.0 this attribute is the studio's own.
    EXPECT_TRUE(says(mw_game_token_json(game.get(), "crate:3:timer=5"), R"("hits":3,"width":1,"height":1,"timer":0)"));
    EXPECT_EQ(mw_game_token_json(game.get(), "crat"), nullptr);
    EXPECT_EQ(mw_game_token_json(game.get(), nullptr), nullptr);
}

TEST(CInterface, PassesTheTimeWithEachMove) {
    const auto level = loadThroughC(R"({"mode": "link", "seconds": 2, "rules": {"clock": true, "pairSeconds": 1},
                                        "board": {"pieces": ["1 1 2 2"]}})");
    const auto game = ownedGame(mw_game_new(level.get(), 1, nullptr));
    EXPECT_EQ(mw_game_play_at(game.get(), "0,0-0,1", -1, nullptr), MW_UNUSABLE);
    ASSERT_EQ(mw_game_play_at(game.get(), "0,0-0,1", 1'200, nullptr), MW_OK);
    EXPECT_EQ(mw_game_deadline(game.get()), 3'000);
    EXPECT_TRUE(says(mw_game_state_json(game.get()), R"("clock":{"now":1200,"deadline":3000)"));
    EXPECT_EQ(mw_game_play_at(game.get(), "0,2-0,3", 3'010, nullptr), MW_REJECTED);
    ASSERT_EQ(mw_game_play_at(game.get(), "timeout", 3'010, nullptr), MW_OK);
    EXPECT_EQ(mw_game_status(game.get()), MW_LOST);
    const std::string replay = mw_game_replay_json(game.get());
    EXPECT_TRUE(says(replay, "0,0-0,1@1200"));
    EXPECT_EQ(mw_replay_verify(level.get(), replay.data(), replay.size(), nullptr), MW_OK);

    const auto untimed = ownedGame(mw_game_new(loadThroughC(version1File("link.json")).get(), 1, nullptr));
    EXPECT_EQ(mw_game_play_at(untimed.get(), mw_game_move(untimed.get(), 0), 500, nullptr), MW_OK);
    EXPECT_FALSE(says(mw_game_replay_json(untimed.get()), "@500"));
    EXPECT_EQ(mw_game_deadline(untimed.get()), 0);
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

TEST(CInterface, PlaysBoostersAndStartingSpecialsIntoAReplayThatVerifies) {
    const auto level = loadThroughC(R"({"mode": "swap", "moves": 1, "goals": [{"type": "score", "count": 99999}],
        "boosters": [{"type": "hammer", "count": 2}, {"type": "extra"}], "board": {"pieces": ["? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?", "? ? ? ? ?"]}})");
    mw_error error{};
    EXPECT_EQ(mw_game_new_with(level.get(), 1, "sword", &error), nullptr);
    EXPECT_TRUE(says(error.message, "sword"));
    const auto game = ownedGame(mw_game_new_with(level.get(), 1, "rainbow", nullptr));
    EXPECT_TRUE(says(mw_game_start_json(game.get()), "rainbow"));
    EXPECT_EQ(mw_game_play(game.get(), "hammer:0,0", nullptr), MW_OK);
    EXPECT_EQ(mw_game_play(game.get(), "row:0,0", nullptr), MW_REJECTED);
    EXPECT_EQ(mw_game_boosters_left(game.get(), "hammer"), 1);
    EXPECT_EQ(mw_game_boosters_left(game.get(), "row"), 0);
    EXPECT_EQ(mw_game_play(game.get(), mw_game_hint(game.get()), nullptr), MW_OK);
    EXPECT_EQ(mw_game_hint(game.get()), nullptr);
    EXPECT_EQ(mw_game_play(game.get(), "extra:5", nullptr), MW_OK);
    EXPECT_EQ(mw_game_status(game.get()), MW_PLAYING);
    const std::string replay = mw_game_replay_json(game.get());
    EXPECT_EQ(mw_replay_verify(level.get(), replay.data(), replay.size(), nullptr), MW_OK);
}

TEST(CInterface, EachBotGivesALegalMoveInEachMode) {
    for (const std::string mode : EnumNames<Mode>::names)
        for (const char* bot : EnumNames<BotKind>::names) {
            const auto game = ownedGame(mw_game_new(loadThroughC(version1File(mode + ".json")).get(), 5, nullptr));
            EXPECT_EQ(mw_game_bot_move(game.get(), "oracle", 1), nullptr);
            const std::string move = mw_game_bot_move(game.get(), bot, 1);
            EXPECT_EQ(move, mw_game_bot_move(game.get(), bot, 1));
            EXPECT_EQ(mw_game_play(game.get(), move.c_str(), nullptr), MW_OK) << mode << ' ' << bot;
        }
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
