#pragma once

#include <array>
#include <cstdint>

#include "core/base/names.h"

namespace mw {

enum class BotKind : std::uint8_t { Random, Greedy, Expert };
template <>
struct EnumNames<BotKind> {
    static constexpr std::array names{"random", "greedy", "expert"};
};

enum class Objective : std::uint8_t { Win, Score };
template <>
struct EnumNames<Objective> {
    static constexpr std::array names{"win", "score"};
};

}  // namespace mw
