#pragma once

#include "core/advice/draft/chance.h"
#include "core/advice/draft/drafts.h"

namespace mw {

/// A new level with the rules and most of the elements and goals of `model`, one of `models`, laid out afresh. `heft`
/// scales how much there is to do. It is not tuned, and may have problems.
Level composeLevel(const Level& model, std::span<const Level> models, const DraftBrief& brief, double heft,
                   Chance& chance);

/// The elements that are painted in a level, or that its spawners bring.
std::vector<std::string> castOf(const Level& level);

}  // namespace mw
