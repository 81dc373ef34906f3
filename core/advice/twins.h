#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/advice/likeness.h"

namespace mw {

/// For each sketch, another that isNearlyTheSame, if it finds one. The time is linear in their number. It finds every
/// twin among up to 65 levels of one mode, size and kinds of goals. Among more it compares only those that share a
/// bucket, and may miss a pair that is barely alike. `stop` may be empty.
std::vector<std::optional<std::size_t>> twinsAmong(std::span<const Sketch> sketches,
                                                   const std::function<bool()>& stop = {});

}  // namespace mw
