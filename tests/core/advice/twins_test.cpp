#include "core/advice/twins.h"

#include <gtest/gtest.h>

#include "core/base/random.h"
#include "core/edit/reshape.h"

namespace mw::test {
namespace {

/// With crates on a third of its cells, or else with every tile painted.
Level strewnLevel(Random& random, bool paintsTiles) {
    Level level = blankLevel(Mode::Swap, 8, 8);
    for (Token& token : level.board.pieces)
        if (paintsTiles)
            token = Token::tile(1 + static_cast<int>(random.next() % 5));
        else if (random.next() % 3 == 0)
            token = findElement(level, "crate")->token();
    return level;
}

TEST(Twins, AreFoundFarApartInALargePack) {
    constexpr std::size_t kPairs = 40;
    constexpr std::size_t kLevels = 600;
    Random random(5);
    std::vector<Level> levels;
    for (std::size_t index = 0; index < kLevels; ++index) levels.push_back(strewnLevel(random, index % 2 == 0));
    for (std::size_t index = 0; index < kPairs; ++index) {
        Level copy = transformed(levels[index], Transform::FlipLeftRight);
        for (Token& token : copy.board.pieces)
            if (token.isTile()) token = Token::tile(1 + token.color % 5);
        if (index % 2 != 0) copy.board.pieces[{3, 3}] = Token::hole();
        levels.push_back(copy);
    }
    const std::vector<Sketch> sketches(levels.begin(), levels.end());
    const std::vector<std::optional<std::size_t>> twins = twinsAmong(sketches);
    for (std::size_t index = 0; index < kLevels; ++index)
        EXPECT_EQ(twins[index], index < kPairs ? std::optional(kLevels + index) : std::nullopt) << index;
    EXPECT_EQ(twins.back(), kPairs - 1);
}

}  // namespace
}  // namespace mw::test
