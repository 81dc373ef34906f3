#pragma once

#include "app/document/document.h"
#include "core/analysis/playtest.h"

namespace mw {

/// Ranks the level's seeds with the bot of `games`, and makes the band that the user keeps its pool, as an undo step.
void chooseSeeds(QWidget* parent, Document& document, const PlaytestOptions& games);

}  // namespace mw
