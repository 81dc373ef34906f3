#pragma once

#include "app/io/pack_files.h"
#include "core/review/merge.h"

/// A pack file with git's conflict markers.
namespace mw {

struct PackVersion {
    QString name;  ///< As the markers have it.
    QByteArray bytes;
    Pack pack;
};

struct PackSides {
    QString folder;
    QByteArray marked;
    ProfileRef profile;
    PackVersion ours;
    PackVersion theirs;
    std::optional<QByteArray> base;  ///< If the markers hold it.
};

/// Nothing unless the folder's pack file has markers, and both sides can be read.
std::optional<PackSides> packSidesIn(const QString& folder);

struct JoinedPack {
    QByteArray bytes;
    std::vector<MergeConflict> conflicts;
};

/// Nothing unless what both began from is known, and the result can be read. It may wait for git.
std::optional<JoinedPack> joinedSides(const PackSides& sides);

/// Makes `chosen` the pack file. The one with both sides goes to the folder of removed files.
std::optional<Error> resolveSides(const PackSides& sides, const QByteArray& chosen);

}  // namespace mw
