#pragma once

#include <vector>

#include "core/edit/paint.h"
#include "core/edit/region.h"
#include "core/model/footprint.h"

/// Editing elements that cover several cells.
namespace mw {

/// Whether all these cells are on the board, and none is a hole.
bool hasGround(const Board& board, const Bounds& place);
/// Where a brush over `region` puts copies of this size, and their images. They lie within the region if any can, and
/// otherwise have their top left in it. Each has ground, and no two overlap.
std::vector<Bounds> placesIn(const Region& region, int width, int height, Symmetry symmetry, const Board& board);
/// Those of `wanted` and of their images that have ground and overlap no earlier one.
std::vector<Bounds> placesAmong(const std::vector<Bounds>& wanted, Symmetry symmetry, const Board& board);
/// Lays a copy on each place that has ground, of that place's size. Large elements that it overlaps go whole.
Level withCopies(Level level, const std::vector<Bounds>& places, Ink ink, LayerSet layers = LayerSet::all());

/// The region and all of each large element that it touches.
Region withWholeElements(Region region, const Board& board, LayerSet layers = LayerSet::all());
/// Erases what is left of each large element that has lost a cell, or that a hole in `newHoles` cuts. Every edit ends
/// with this, so that no level holds half of one.
void eraseTorn(Level& level, const Region& newHoles = {});

}  // namespace mw
