#pragma once

#include "app/io/game_levels.h"

/// Other versions of a level than the one on disk, as a commit or a side of a conflict has them.
namespace mw {

struct LevelVersion {
    QString name;
    LevelBytes bytes;  ///< With the whole file.
    LoadedLevel loaded;
    ProfileRef profile;  ///< Null for a level file.
};

/// The whole file at a level's path, and its kept changes.
Result<LevelBytes> readLevelBytes(const QString& path);

/// The bytes as they would open at `path`, with its pack. Without `profile` it goes by the folder's or a kit's. An
/// error about them names `source`, if that is given.
Result<LevelVersion> readVersion(const QString& path, const LevelBytes& bytes, ProfileRef profile = {},
                                 const QString& source = {});

/// A level whose file, or whose kept changes, have git's conflict markers.
struct LevelSides {
    LevelVersion ours;
    LevelVersion theirs;
    std::optional<LevelBytes> base;  ///< If the markers hold it.
};

/// Nothing unless there are markers, and both sides are levels that can be saved there.
std::optional<LevelSides> sidesAt(const QString& path);

}  // namespace mw
