#pragma once

#include "app/panels/palette.h"

/// What the palette offers for the current level.
namespace mw {

std::vector<Swatch> tileSwatches(Workspace& workspace);
std::vector<Swatch> specialSwatches(Workspace& workspace);
std::vector<Swatch> elementSwatches(Workspace& workspace);
std::vector<Swatch> stampSwatches(Workspace& workspace);

/// A whole block, fitted into a square.
void drawBlock(QPainter& painter, const Block& block, const QRectF& square);

}  // namespace mw
