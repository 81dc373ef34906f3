#include "core/analysis/player/habits.h"

#include <algorithm>
#include <cmath>

namespace mw {

Habits::Habits(double skill) {
    const Worth dial = std::llround(std::clamp(skill, 0.0, 1.0) * kWhole);
    const auto between = [&](Worth beginner, Worth best) { return beginner + times(best - beginner, dial); };
    notices = between(200, kWhole);
    noticesNear = between(500, kWhole);
    noticesPairs = between(600, kWhole);
    foresees = times(dial, dial);
    nearBonus = between(500, 0);
    whim = between(2'000, 100);
    linksCompared = static_cast<int>(between(1, 6));
}

}  // namespace mw
