#pragma once

#include "core/formats/profile/code_book.h"

namespace mw::gamefile {

/// A level as one file has it, with all that a writer needs to change little.
struct LevelReading {
    GameLevel loaded;
    CodeBook book;
    std::vector<std::optional<Grid<CellCodes>>> grids;  ///< Nothing for one that the file lacks.
};

// Both throw ReadFailure.
LevelReading readLevelNode(FileNode& node, const Profile& profile, const GameFileOptions& options);
void writeLevelNode(FileNode& node, const Profile& profile, const Level& level);

}  // namespace mw::gamefile
