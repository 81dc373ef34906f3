#pragma once

#include "app/document/kept_fighters.h"
#include "app/panels/palette.h"

/// Templates to paint from: the pack's, then the designer's own, then the built-in ones.
namespace mw {

std::vector<Swatch> enemySwatches(Workspace& workspace, KeptFighters& kept);
std::vector<Swatch> heroSwatches(Workspace& workspace, KeptFighters& kept);

}  // namespace mw
