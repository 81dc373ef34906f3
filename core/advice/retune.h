#pragma once

#include <optional>

#include "core/advice/dial.h"
#include "core/model/tune_limits.h"

namespace mw {

/// Its pack's, or else the defaults.
TuneLimits tuneLimitsOf(const Level& level);

struct Retuning {
    Level level;
    std::vector<std::string> changes;  ///< Each an order in English, with no full stop. Empty if nothing changed.
    Region cells;                      ///< That changed.
    Measured confirmation;             ///< On seeds that the search did not see.
    bool reached = false;              ///< As for a Tuning.
};

enum class Thoroughness : std::uint8_t {
    Smallest,  ///< Compares all that may change.
    Gentlest,  ///< Takes the first that gets there, which is several times quicker.
};

/// Reaches a win rate with the smallest change that the limits allow, and keeps the level's symmetry. A move limit
/// that is outside their range comes inside it. Empty if it was stopped.
std::optional<Retuning> tuneWithin(const Level& level, const TuneLimits& allowed, double target,
                                   const AdviceOptions& options, Thoroughness thoroughness = Thoroughness::Smallest);

}  // namespace mw
