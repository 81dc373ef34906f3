#pragma once

#include <span>
#include <string_view>

namespace mw::fuzz {

/// `check` gives any bytes to a reader. It throws std::logic_error if what was accepted does not survive being written
/// and read again, or if a refusal gives no cause.
struct Target {
    std::string_view name;
    void (*check)(std::string_view bytes);
};

std::span<const Target> targets();

}  // namespace mw::fuzz
