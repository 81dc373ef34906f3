#pragma once

#include <functional>

#include "app/cli/invocation.h"

namespace mw::cli {

struct LevelSource {
    const LoadedLevel& loaded;
    QString path;
    int number = 1;  ///< Its place in its pack, from 1.
};

bool isFolder(const QString& path);
/// A folder, or a game's file of many levels.
bool holdsManyLevels(const QString& path);

/// Runs `action`. A Failure is reported and becomes the status, so that the command can go on with its next file.
ExitStatus attempt(const std::function<ExitStatus()>& action);

/// For `LEVEL|PACK...`: visits each named level, and each level of each named folder in the pack's order. A file that
/// cannot be read is reported, and the rest go on. Returns the worst status.
ExitStatus forEachLevel(const Invocation& invocation, const std::function<ExitStatus(const LevelSource&)>& visit);
/// The same for one path.
ExitStatus forEachLevelAt(const QString& path, const std::function<ExitStatus(const LevelSource&)>& visit);

}  // namespace mw::cli
