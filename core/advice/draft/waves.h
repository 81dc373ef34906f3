#pragma once

#include <span>

#include "core/advice/draft/chance.h"
#include "core/model/level.h"

namespace mw {

/// About as many waves as the level has, in mirrored formations of the enemies of the models and of their pack. They
/// grow stronger, and the last has one of the strongest in its middle.
std::vector<Wave> drawWaves(const Level& level, std::span<const Level> models, Chance& chance);

}  // namespace mw
