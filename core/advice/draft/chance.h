#pragma once

#include <iterator>

#include "core/base/random.h"

namespace mw {

/// The draws of one draft. Draw once a statement, since compilers order arguments differently.
class Chance {
public:
    explicit Chance(std::uint64_t seed) : random_(seed) {}

    int between(int low, int high) { return high <= low ? low : low + random_.below(high - low + 1); }
    bool happens(int percent) { return random_.below(100) < percent; }
    const auto& oneOf(const auto& list) { return list[random_.below(static_cast<int>(std::size(list)))]; }

private:
    Random random_;
};

}  // namespace mw
