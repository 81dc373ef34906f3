#include "core/model/token_text.h"

#include <gtest/gtest.h>

namespace mw {

TEST(TokenText, ReadsAnyCaseAndWritesTheCanonicalForm) {
    const Level level = blankLevel(Mode::Swap, 1, 1);
    for (const auto& [written, canonical] : {std::pair{"Crate:1", "crate"},
                                             {"VASE:1", "vase:1"},
                                             {"2+Bomb", "2+bomb"},
                                             {"?+row", "?+row"},
                                             {"crate:2:glow=A:color=3", "crate:2:color=3:glow=A"}})
        EXPECT_EQ(toText(*parseToken(written, level), level), canonical);
}

TEST(TokenText, NamesTheCause) {
    const Level level = blankLevel(Mode::Swap, 1, 1);
    for (const auto& [written, cause] : {std::pair{"crxte", "did you mean \"crate\""},
                                         {"9", "1 to 8"},
                                         {"ice", "floor layer"},
                                         {"crate:0", "1 to 99"},
                                         {"bomb", "2+bomb"}})
        EXPECT_NE(parseToken(written, level).error().message.find(cause), std::string::npos) << written;
}

TEST(MoveText, RoundTripsAndRefusesTheRest) {
    for (const char* text : {"3,2-3,3", "3,2", "skill:0@2"}) EXPECT_EQ(toText(parseMove(text).value()), text);
    for (const char* text : {"", "3", "3,2-", "-1,2", "skill:0", "3,2,1", "99999999999,1"})
        EXPECT_FALSE(parseMove(text)) << text;
}

}  // namespace mw
