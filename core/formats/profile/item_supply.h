#pragma once

#include "core/formats/profile/file_tree.h"

/// Many games paint no spawners, and let the items that the goals lack enter by chance.
namespace mw::gamefile {

/// Gives the level the spawners, quotas and exits that its goals and the profile's `items` call for.
void addItemSupply(FileNode& node, const Profile& profile, Level& level);

/// With the spawners and quotas of `readBack`, if its own are only those that an earlier board or goal called for.
Level withSupplyOf(Level level, const Level& readBack, const Profile& profile);

}  // namespace mw::gamefile
