#pragma once

#include "core/review/merge.h"
#include "core/review/versions.h"

namespace mw::review {

/// Merges all but the layers of three levels of one size, member by member and item by item. The layers are ours.
Level mergeSettings(const Versions<Level>& levels, std::vector<MergeConflict>& conflicts);
Pack mergeSettings(const Versions<Pack>& packs, std::vector<MergeConflict>& conflicts);

}  // namespace mw::review
