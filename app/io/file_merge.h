#pragma once

#include <array>

#include "app/io/game_levels.h"
#include "core/review/merge.h"

namespace mw {

struct MergeInput {
    QString source;  ///< What an error calls it.
    LevelBytes bytes;
};

struct MergedFile {
    LevelBytes bytes;
    ProfileRef profile;  ///< Null for a level file.
    std::vector<MergeConflict> conflicts;
    std::vector<std::string> warnings;
    bool dropsComments = false;  ///< Those that JSON may have between its values.
};

/// Merges the base, ours and theirs as versions of the file at `path`, in its format. It fails unless all three are
/// level files, or a game's files. It may wait for git.
Result<MergedFile> mergeFiles(const QString& path, const std::array<MergeInput, 3>& inputs, ProfileRef profile = {});

/// What the merge driver met in one level.
struct LevelClashes {
    std::vector<MergeConflict> conflicts;
    Level withOurs;  ///< The merge with our side in each disputed place, which is what the driver wrote.
    Level withTheirs;
};

/// Nothing unless git has stopped at a conflict in this level. The driver leaves no trace in the file, so git's three
/// versions are merged again. It waits for git.
std::optional<LevelClashes> clashesAt(const QString& path);

}  // namespace mw
