#include "tests/reference/clock.h"

namespace mw::naive {

Clock clockOf(const State& state) {
    const Level& level = state.level;
    if (level.mode != Mode::Link || !level.rules.clock) return {};
    const std::vector<int>& times = state.pairTimes;
    const int pairs = static_cast<int>(times.size());
    Clock clock{.now = state.time};
    if (level.seconds > 0)
        clock.deadline = 1'000 * (level.seconds + pairs * level.rules.pairSeconds) + state.timeGained;
    const int window = 1'000 * level.rules.comboSeconds;
    if (window == 0 || pairs == 0) return clock;
    clock.comboEnds = times.back() + window;
    clock.combo = 1;
    while (clock.combo < std::min(pairs, 10) && times[pairs - clock.combo] - times[pairs - clock.combo - 1] < window)
        ++clock.combo;
    return clock;
}

}  // namespace mw::naive
