#pragma once

#include <functional>
#include <string>

#include "core/advice/judge.h"
#include "core/edit/region.h"

namespace mw {

/// One way to change a level by degrees. At 0 it changes nothing, and higher settings are meant to be harder.
struct Dial {
    enum class Kind : std::uint8_t {
        Limit,
        GoalCount,
        Enemies,
        LinkDeal,
        Timers,
        Quota,
        Hits,
        Colors,
        ColorWeights,
        Copies,
        Specials,
    };

    Kind kind;
    int low = 0;
    int high = 0;
    /// How large a change one step is, as a share of the level. One move of twenty is 0.05.
    double step = 0;
    std::function<Level(Level, int)> turn;
    /// A setting other than 0, as an order in English with no full stop.
    std::function<std::string(int)> say;
    /// The cells that it changes. May be empty.
    std::function<Region(int)> cells;

    double sizeOf(int setting) const;
};

/// Such a change alters how the whole board plays, so it is tried last.
inline bool isDrastic(const Dial& dial) {
    return dial.kind == Dial::Kind::Colors || dial.kind == Dial::Kind::ColorWeights;
}

/// Each as far as the level's file can follow it, and without those that it cannot follow at all.
std::vector<Dial> heldDials(std::vector<Dial> dials, const Level& level, const AdviceOptions& options);

struct Setting {
    int value = 0;
    double rate = 0;
};

/// The setting whose rate is nearest to the target, from one whose rate is known. `rateAt` measures another.
Setting nearestSetting(const Dial& dial, Setting known, double target, double tolerance,
                       const std::function<double(int)>& rateAt);

}  // namespace mw
