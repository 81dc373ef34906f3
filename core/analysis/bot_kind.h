#pragma once

#include <array>
#include <cstdint>

#include "core/base/names.h"

namespace mw {

enum class BotKind : std::uint8_t { Random, Greedy, Expert, Player };
template <>
struct EnumNames<BotKind> {
    static constexpr std::array names{"random", "greedy", "expert", "player"};
};

/// Settings of the player bot's dial, which runs from 0 to 1.
constexpr double kBeginnerSkill = 0.3;
constexpr double kTypicalSkill = 0.7;
constexpr double kStrongSkill = 1;

enum class Objective : std::uint8_t { Win, Score };
template <>
struct EnumNames<Objective> {
    static constexpr std::array names{"win", "score"};
};

}  // namespace mw
