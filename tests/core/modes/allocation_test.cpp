#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

#include "core/formats/level_json.h"
#include "core/modes/engine.h"
#include "tests/core/support/boards.h"
#include "tests/core/support/random_levels.h"

namespace {

thread_local long allocations = 0;

}  // namespace

// These replace the allocator of the whole test program, and only count.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

// Inlined, these would look to the compiler like a mismatch of new and free.
MW_OUTLINE void operator delete(void* memory) noexcept {
    std::free(memory);
}

MW_OUTLINE void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace mw::test {
namespace {

TEST(Allocation, IsCounted) {
    const long before = allocations;
    const Game game(blankLevel(Mode::Swap, 5, 5), 1);
    EXPECT_GT(allocations, before);
}

TEST(Allocation, AMoveMakesNoneInAnyMode) {
    for (const Mode mode : {Mode::Swap, Mode::Blast, Mode::Battle, Mode::Link}) {
        Random random(9);
        int shuffles = 0;
        for (int trial = 0; trial < 150; ++trial) {
            const Level level = wildLevel(mode, random);
            const auto game = Engine::create(level);
            game->deal(level.seed);
            game->open();
            const long before = allocations;
            for (int played = 0; played < 40; ++played) {
                const bool boosts = !level.boosters.empty() && played % 3 == 0;
                if (!boosts && !game->isPlaying()) continue;
                const Move move = boosts ? anyBooster(level, random) : game->moveFor(game->randomAction(random));
                if (!game->refusal(move)) game->play(game->actionFor(move));
            }
            ASSERT_EQ(allocations - before, 0) << writeLevel(level);
            shuffles += game->tally().shuffles;
        }
        EXPECT_GT(shuffles, 0) << nameOf(mode);
    }
}

TEST(Allocation, NorDoesAForcedTapOnAnotherTileOfItsGroup) {
    Level level = levelOf(Mode::Blast, {"1 1 2 2"});
    level.script.moves = {moveOf("0,0")};
    Game game(level, 1);
    const long before = allocations;
    const std::optional<Refusal> elsewhere = game.play(Move::tap({0, 2}));
    const std::optional<Refusal> beside = game.play(Move::tap({0, 1}));
    EXPECT_EQ(allocations - before, 0);
    EXPECT_EQ(elsewhere, Refusal::NotScripted);
    EXPECT_EQ(beside, std::nullopt);
}

}  // namespace
}  // namespace mw::test
