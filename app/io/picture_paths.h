#pragma once

#include <QStringList>

#include "core/model/level.h"

/// A level names its picture files from its own folder. An empty folder is that of a level that was never saved.
namespace mw {

/// A name for the same picture that holds in any folder. A stock picture keeps its name.
std::string fullPicturePath(const std::string& picture, const QString& folder);

/// The level with its own picture files named from the folder `to`. A name stays if it leads to a file from there
/// already, or if its file is missing.
Level withPicturesMoved(Level level, const QString& from, const QString& to);

/// The picture files that the level is drawn with, its pack's included.
QStringList pictureFiles(const Level& level);

}  // namespace mw
