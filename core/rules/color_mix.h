#pragma once

#include <algorithm>
#include <vector>

#include "core/base/random.h"
#include "core/model/level.h"

namespace mw {

/// The colours that `?` stands for, and how often each does.
class ColorMix {
public:
    explicit ColorMix(const Level& level);

    int size() const { return static_cast<int>(colors_.size()); }
    int color(int index) const { return colors_[index]; }
    /// The index that an output of the generator picks.
    int pick(std::uint64_t output) const { return isEven_ ? Random::scale(output, size()) : pickByWeight(output); }
    int draw(Random& random) const { return color(pick(random.next())); }
    bool has(int color) const { return std::find(colors_.begin(), colors_.end(), color) != colors_.end(); }
    int after(int color) const;

private:
    int pickByWeight(std::uint64_t output) const;

    std::vector<int> colors_;
    std::vector<int> sums_;
    bool isEven_ = true;
};

}  // namespace mw
