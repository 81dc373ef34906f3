#include "core/advice/dial.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mw {
namespace {

/// On this scale a dial's effect is nearly a straight line.
double oddsOf(double rate) {
    const double held = std::clamp(rate, 0.01, 0.99);
    return std::log(held / (1 - held));
}

}  // namespace

double Dial::sizeOf(int setting) const {
    // A game has to support weights, and players can hardly see them, so anything else comes first.
    const double surcharge = kind == Kind::ColorWeights ? 0.3 : 0;
    return setting == 0 ? 0 : surcharge + step * std::abs(setting);
}

Setting nearestSetting(const Dial& dial, Setting known, double target, double tolerance,
                       const std::function<double(int)>& rateAt) {
    constexpr int kMostTrials = 7;
    constexpr double kUsualSlope = 6;  // A tenth fewer moves takes about 0.6 off the odds.
    const int way = known.rate > target ? 1 : -1;
    const int end = way > 0 ? dial.high : dial.low;
    Setting best = known;
    Setting near = known;        // On this side of the target,
    std::optional<Setting> far;  // and beyond it.
    for (int trial = 0; trial < kMostTrials && std::abs(best.rate - target) > tolerance; ++trial) {
        const int room = far ? way * (far->value - near.value) - 1 : way * (end - near.value);
        if (room <= 0) break;
        const double lacking = std::abs(oddsOf(near.rate) - oddsOf(target));
        const int gone = std::abs(near.value - known.value);
        double steps = lacking / kUsualSlope / dial.step;
        if (far)
            steps = (room + 1) *
                    std::clamp(lacking / std::max(0.01, std::abs(oddsOf(near.rate) - oddsOf(far->rate))), 0.2, 0.8);
        else if (gone > 0)
            steps = gone * lacking / std::max(0.05, way * (oddsOf(known.rate) - oddsOf(near.rate)));
        const int value = near.value + way * static_cast<int>(std::clamp<double>(std::round(steps), 1, room));
        const Setting tried{value, rateAt(value)};
        if (std::abs(tried.rate - target) < std::abs(best.rate - target)) best = tried;
        if (way * (tried.rate - target) > 0)
            near = tried;
        else
            far = tried;
    }
    return best;
}

std::vector<Dial> heldDials(std::vector<Dial> dials, const Level& level, const AdviceOptions& options) {
    for (Dial& dial : dials)
        for (int* end : {&dial.low, &dial.high})
            while (*end != 0 && options.holds && !options.holds(level, dial.turn(level, *end))) *end = *end * 2 / 3;
    std::erase_if(dials, [](const Dial& dial) { return dial.low == dial.high; });
    return dials;
}

}  // namespace mw
