#pragma once

#include <functional>

#include "core/analysis/player/player.h"

namespace mw {

/// Finds the move limits under which the player bot wins one deal. It plays differently when few moves are left, so one
/// long game does not tell. But the games of all limits begin alike, and each is played apart only from the move at
/// which it would choose differently.
class LimitSweep {
public:
    /// `level` has the highest limit that is of interest.
    LimitSweep(const Level& level, double skill, std::function<bool()> stop);

    /// Adds 1 to `wins[limit]` for each of those limits. Adds nothing, and says so, if it was stopped.
    bool play(std::uint64_t seed, Random whims, std::vector<std::int64_t>& wins);

private:
    enum class Fate : std::uint8_t { Shared, Won, Lost };

    bool isStopped() const { return stop_ && stop_(); }
    Fate playApart(int limit, Action first);

    std::function<bool()> stop_;
    std::unique_ptr<Engine> game_;
    std::unique_ptr<Engine> branch_;
    Player player_;
    Player hurried_;
    std::vector<Fate> fates_;  ///< By limit.
    std::vector<std::byte> fork_;
};

}  // namespace mw
