#pragma once

#include "app/io/game_levels.h"

/// What is asked of the git program. Each call waits for it, so keep them off the UI thread.
namespace mw {

enum class GitVersion : std::uint8_t {
    LastCommit,
    MergeBase,  ///< What both sides of a conflict began from.
    Ours,
    Theirs,
};

/// The level's whole file, and its kept changes.
Result<LevelBytes> bytesInGit(const QString& levelPath, GitVersion version);

/// Whether git has stopped at a conflict in the level's file, and that has not been added since.
bool isUnmerged(const QString& levelPath);

struct LineMerge {
    QByteArray bytes;
    int conflicts = 0;  ///< Each is between markers, with the base.
};

/// As git merges any text.
Result<LineMerge> mergeLines(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs);

}  // namespace mw
