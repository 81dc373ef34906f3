#pragma once

#include <QWidget>
#include <functional>

#include "core/model/level.h"
#include "core/model/tune_limits.h"

namespace mw {

/// A line for each thing that tuning may change, with a box to tick and its range. Given a level, it leaves out what
/// that level does not have.
QWidget* limitsForm(const TuneLimits& start, const Level* level, const std::function<void(const TuneLimits&)>& changed);

struct LimitsAnswer {
    TuneLimits allowed;
    bool wantsSuggestions = false;  ///< Rather than a tuned level.
};
/// Empty if the user cancels.
std::optional<LimitsAnswer> askForLimits(QWidget& parent, TuneLimits allowed, const Level& level, int percent);

}  // namespace mw
