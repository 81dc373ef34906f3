#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/base/names.h"
#include "core/model/element.h"

namespace mw {

enum class GoalType : std::uint8_t {
    Score,    ///< Reach `count` points.
    Collect,  ///< Clear `count` of a colour ("2"), fire that many of a special ("bomb"), or break that many elements.
    Clear,    ///< Leave none of an element, of a colour, or of "tiles". It counts its own targets.
    Drop,     ///< Bring `count` items to an exit. A count of 0 means as many as are painted.
};
template <>
struct EnumNames<GoalType> {
    static constexpr std::array names{"score", "collect", "clear", "drop"};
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

/// A drop goal without a target asks for any item.
inline bool asksFor(const Goal& goal, const Element& element) {
    return goal.target.empty() ? goal.type == GoalType::Drop && element.exits : goal.target == element.name;
}

}  // namespace mw
