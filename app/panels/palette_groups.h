#pragma once

#include "app/panels/palette.h"

/// What the palette offers for the current level.
namespace mw {

std::vector<Swatch> tileSwatches(Workspace& workspace);
std::vector<Swatch> specialSwatches(Workspace& workspace);
/// Each element is in the group of whoever defines it.
std::vector<Swatch> packElementSwatches(Workspace& workspace);
std::vector<Swatch> levelElementSwatches(Workspace& workspace);
std::vector<Swatch> builtInElementSwatches(Workspace& workspace);
/// What the level lacks of the library. Choosing one copies it in.
std::vector<Swatch> librarySwatches(Workspace& workspace);
std::vector<Swatch> stampSwatches(Workspace& workspace);

/// A whole block, fitted into a square.
void drawBlock(QPainter& painter, const Block& block, const QRectF& square);

}  // namespace mw
