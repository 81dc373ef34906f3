#pragma once

#include "core/formats/profile/code_book.h"

namespace mw::gamefile {

/// A level as one file has it, with all that a writer needs to change little.
struct LevelReading {
    GameLevel loaded;
    CodeBook book;
    std::vector<std::optional<Grid<CellCodes>>> grids;  ///< Nothing for one that the file lacks.
};

/// The codes of the cells that a writer left alone.
using UntouchedCells = std::vector<std::pair<Cell, CellCodes>>;

// All throw ReadFailure.
LevelReading readLevelNode(FileNode& node, const Profile& profile, const GameFileOptions& options);
UntouchedCells writeLevelNode(FileNode& node, const Profile& profile, const Level& level);
/// In a text, a code can shift the cells after it or break their row, which only reading it again shows.
void checkUntouched(const UntouchedCells& untouched, const LevelReading& readBack, const Profile& profile);

}  // namespace mw::gamefile
