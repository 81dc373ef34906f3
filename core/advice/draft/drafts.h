#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/advice/judge.h"
#include "core/edit/region.h"

namespace mw {

/// What a designer asks of new levels.
struct DraftBrief {
    std::vector<double> targets;  ///< A win rate for each draft that is wanted.
    int leastMoves = 15;
    int mostMoves = 35;
    std::optional<Mode> mode;                          ///< By default each draft has that of its model.
    std::optional<std::vector<std::string>> elements;  ///< That may appear. By default all that the models use.
    int width = 0;                                     ///< 0 takes the model's, as do the next two.
    int height = 0;
    std::optional<Symmetry> symmetry;
    /// Cells that stay as they are in the first model. Every draft is then of that one's size and rules.
    Region locked;
    /// Relatives keep some of their model's outline and layout, and need differ from it less.
    bool relatives = false;
    /// Further levels from which the drafts must differ, such as those that were kept before a reroll.
    std::vector<Level> others;
};

struct Draft {
    std::size_t place = 0;  ///< Among the brief's targets.
    /// Free of problems, seldom shuffled, and with its target set. It is in its model's pack, and has no id, name or
    /// order.
    Level level;
    CountedRate rate;       ///< On seeds that tuning did not see.
    std::int64_t runs = 0;  ///< How many of those.
};

/// Lays out new levels with the elements, habits and rules of the models, and tunes each to its target. `found` is told
/// of each at once, and may be empty. A target that many attempts miss gets no draft. Empty if it was stopped.
std::optional<std::vector<Draft>> draftLevels(std::span<const Level> models, const DraftBrief& brief,
                                              const AdviceOptions& options,
                                              const std::function<void(const Draft&)>& found = {});

/// The names of the elements that are painted in the models or that their spawners bring, the commonest first.
std::vector<std::string> elementsIn(std::span<const Level> models);

}  // namespace mw
