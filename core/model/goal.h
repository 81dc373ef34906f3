#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/base/names.h"
#include "core/model/element.h"

namespace mw {

enum class GoalType : std::uint8_t {
    Score,    ///< Reach `count` points.
    Collect,  ///< Clear `count` of a colour ("2"), fire that many of a special ("bomb"), or break that many elements.
    Clear,    ///< Leave none of an element, of a colour, or of "tiles". It counts its own targets.
    Drop,     ///< Bring `count` items to an exit. A count of 0 means as many as are painted.
    Cover,    ///< Lay a floor under every cell that can hold it.
};
template <>
struct EnumNames<GoalType> {
    static constexpr std::array names{"score", "collect", "clear", "drop", "cover"};
};

/// The target of the goal that asks for an empty board.
constexpr const char* kAllTiles = "tiles";

struct Goal {
    GoalType type = GoalType::Score;
    std::string target;  ///< In lower case. One that names nothing is a design error, and is never met.
    int count = 0;
    Extras extras;

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// What a collect goal's target may name besides one special: `line`, or two specials that go off together.
struct SpecialTarget {
    EnumSet<Special> leader;
    EnumSet<Special> partner;  ///< Empty unless it is a combination.
};
inline constexpr std::array kCombinationTargets{"line+line",    "line+bomb",    "bomb+bomb",
                                                "rainbow+line", "rainbow+bomb", "rainbow+rainbow"};
constexpr const char* kAnyLine = "line";

/// For a special's name, `line`, or two of these joined by `+` in either order.
std::optional<SpecialTarget> specialTargetOf(std::string_view target);

}  // namespace mw
