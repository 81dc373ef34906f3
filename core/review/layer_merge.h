#pragma once

#include "core/review/merge.h"
#include "core/review/versions.h"

namespace mw::review {

/// Gives `merged`, which has the merged fixtures, the layers of three boards of its size. Each cell of each layer goes
/// by itself, but a large element goes whole, and so does a cell that becomes a hole or stops being one.
void mergeLayers(const Versions<Level>& levels, Board& merged, std::vector<MergeConflict>& conflicts);

}  // namespace mw::review
