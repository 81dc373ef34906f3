#include <algorithm>
#ifdef __unix__
#include <pthread.h>
#endif
#include <gtest/gtest.h>

#include "core/capi/matchwright.h"
#include "core/formats/level_json.h"
#include "tests/core/support/boards.h"

namespace mw::test {
namespace {

// The sanitizers pad every frame.
#if defined(__unix__) && !defined(MATCHWRIGHT_SANITIZED)

void* playThroughC(void* text) {
    const std::string& bytes = *static_cast<const std::string*>(text);
    mw_level* level = mw_level_load(bytes.data(), bytes.size(), nullptr);
    mw_game* game = mw_game_new(level, 1, nullptr);
    for (int move = 0; move < 3 && mw_game_status(game) == MW_PLAYING; ++move)
        mw_game_play(game, mw_game_move(game, 0), nullptr);
    mw_game_hint(game);
    mw_game_bot_move(game, "greedy", 1);
    mw_game_turn_json(game);
    const std::string replay = mw_game_replay_json(game);
    EXPECT_EQ(mw_replay_verify(level, replay.data(), replay.size(), nullptr), MW_OK);
    mw_game_free(game);
    mw_level_free(level);
    return nullptr;
}

/// Runs on a marked stack of ample size, and sees how much of the marking is left.
std::ptrdiff_t stackUsedBy(const Level& level) {
    constexpr char kMark = 0x5a;
    std::vector<char> stack(4 << 20, kMark);
    std::string text = writeLevel(level);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack.data(), stack.size());
    pthread_t thread{};
    EXPECT_EQ(pthread_create(&thread, &attributes, playThroughC, &text), 0);
    pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    return stack.end() - std::find_if(stack.begin(), stack.end(), [](char byte) { return byte != kMark; });
}

TEST(CInterface, KeepsWithinTheStackThatItStates) {
    std::vector<Level> levels;
    levels.reserve(kModes.size());
    for (const Mode mode : kModes) levels.push_back(blankLevel(mode, limits::kSide, limits::kSide));
    // The deepest calls are those of a link deal that falls back on its search, and of a link shuffle.
    levels.push_back(levelOf(Mode::Link, {"1 2 ? ?", "2 1 block block", "block block block block"}));
    levels.back().rules.outsidePaths = false;
    levels.back().rules.shuffle = true;
    levels.back().rules.shift = Shift::Down;
    for (const Level& level : levels) EXPECT_LT(stackUsedBy(level), MW_STACK_BYTES) << nameOf(level.mode);
}

#endif

}  // namespace
}  // namespace mw::test
