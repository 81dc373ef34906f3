#include "core/model/sort_key.h"

#include <gtest/gtest.h>

#include <random>

namespace mw {

TEST(SortKey, OrdersNaturally) {
    const std::vector<std::string> keys{"2", "010", "Level1", "level2", "level2~b", "level2~n", "level2a", "LEVEL10"};
    for (std::size_t first = 0; first < keys.size(); ++first)
        for (std::size_t second = 0; second < keys.size(); ++second)
            EXPECT_EQ(sortsBefore(keys[first], keys[second]), first < second) << keys[first] << ' ' << keys[second];
}

TEST(SortKey, HasRoomBetweenAnyTwo) {
    std::mt19937 random(4);
    std::vector<std::string> keys{"level1", "level2", "level10"};
    for (int count = 0; count < 600; ++count) {
        const std::size_t place = std::array<std::size_t, 4>{0, 2, keys.size(), random() % keys.size()}[count % 4];
        const std::string before = place > 0 ? keys[place - 1] : "";
        const std::string after = place < keys.size() ? keys[place] : "";
        const std::string key = sortKeyBetween(before, after, std::to_string(count));
        ASSERT_TRUE(sortsBefore(before, key) && (after.empty() || sortsBefore(key, after)))
            << before << ' ' << key << ' ' << after;
        keys.insert(keys.begin() + static_cast<std::ptrdiff_t>(place), key);
    }
}

}  // namespace mw
