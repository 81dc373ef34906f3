#include "core/edit/target_curve.h"

#include <gtest/gtest.h>

namespace mw {

TEST(TargetCurve, RunsFromTheFirstRateToTheLast) {
    EXPECT_EQ(targetsAlong({.first = 90, .last = 10}, 5), std::vector({90, 70, 50, 30, 10}));
    EXPECT_EQ(targetsAlong({90, 10, TargetCurve::Bend::Early}, 5), std::vector({90, 55, 30, 15, 10}));
    EXPECT_EQ(targetsAlong({90, 10, TargetCurve::Bend::Late}, 5), std::vector({90, 85, 70, 45, 10}));
    EXPECT_EQ(targetsAlong({.first = 90}, 1), std::vector({90}));
}

TEST(TargetCurve, SwingsStayPossibleAndSpareTheLastLevel) {
    EXPECT_EQ(targetsAlong({.first = 100, .last = 50, .period = 2, .swing = 15}, 6),
              std::vector({100, 99, 80, 85, 60, 50}));
    EXPECT_EQ(targetsAlong({.first = 10, .last = 10, .period = 2, .swing = -20}, 3), std::vector({10, 1, 10}));
}

}  // namespace mw
