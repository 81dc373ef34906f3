#pragma once

#include <optional>

#include "core/advice/dial.h"
#include "core/analysis/findings.h"

namespace mw {

/// One small edit, and what it does.
struct Suggestion {
    std::string change;  ///< An order in English, with no full stop: `Take one hit off the 4 lowest crate cells`.
    Level level;
    Region cells;      ///< That it changes. Empty if it changes a setting.
    CountedRate rate;  ///< On seeds that the search did not see.
    double size = 0;   ///< As a share of the level.
};

/// Told of each suggestion as soon as it is confirmed. May be empty.
using SuggestionSink = std::function<void(const Suggestion&)>;

/// A handful of different edits, each of which brings the win rate near the target, within the limits of the level's
/// pack. The best comes first. There are none for a level that is on its target, for which `onTarget` is called.
/// Empty if it was stopped.
std::optional<std::vector<Suggestion>> suggest(const Level& level, double target, const AdviceOptions& options,
                                               const SuggestionSink& found = {},
                                               const std::function<void()>& onTarget = {});

/// Whether suggestRemedies knows any edit to try for it.
bool hasRemedies(const Level& level, const Finding& finding);
/// Up to three edits after which a playtest no longer makes this finding, the smallest first. They move the win rate
/// too.
std::optional<std::vector<Suggestion>> suggestRemedies(const Level& level, const Finding& finding,
                                                       const AdviceOptions& options, const SuggestionSink& found = {});

}  // namespace mw
