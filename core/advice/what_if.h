#pragma once

#include <optional>

#include "core/advice/judge.h"
#include "core/edit/paint.h"

namespace mw {

/// What painting one cell would do to the bot's win rate.
struct WhatIf {
    double change = 0;
    bool isNoise = true;  ///< Luck could explain it, at 95%.

    friend bool operator==(const WhatIf&, const WhatIf&) = default;
};

struct WhatIfMap {
    Grid<std::optional<WhatIf>> cells;  ///< Empty where the brush would change nothing.
    int runs = 0;                       ///< For each cell.

    friend bool operator==(const WhatIfMap&, const WhatIfMap&) = default;
};

/// Plays the level with `ink` on each cell, and on its images under the brush's `symmetry`, against the same runs
/// without. Each of the `passes` doubles the runs, and its map goes to `found`. Empty if it was stopped.
std::optional<WhatIfMap> whatIf(const Level& level, const Ink& ink, Symmetry symmetry, const AdviceOptions& options,
                                int passes = 1, const std::function<void(const WhatIfMap&)>& found = {});

}  // namespace mw
