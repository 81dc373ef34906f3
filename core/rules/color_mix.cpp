#include "core/rules/color_mix.h"

namespace mw {

ColorMix::ColorMix(const Level& level) {
    const std::vector<int> weights = weightsOfColors(level);
    for (int index = 0; index < std::ssize(weights); ++index) {
        if (weights[index] == 0) continue;
        colors_.push_back(index + 1);
        sums_.push_back(weights[index] + (sums_.empty() ? 0 : sums_.back()));
    }
    isEven_ = sums_.back() == size();
}

int ColorMix::pickByWeight(std::uint64_t output) const {
    const int drawn = Random::scale(output, sums_.back());
    int index = 0;
    for (const int sum : sums_) index += drawn >= sum ? 1 : 0;
    return index;
}

int ColorMix::after(int color) const {
    const auto next = std::upper_bound(colors_.begin(), colors_.end(), color);
    return next == colors_.end() ? colors_.front() : *next;
}

}  // namespace mw
