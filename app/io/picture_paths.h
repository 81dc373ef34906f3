#pragma once

#include <QHash>
#include <QStringList>

#include "core/base/result.h"
#include "core/model/level.h"

/// A level names its picture files from its own folder. An empty folder is that of a level that was never saved.
namespace mw {

/// Otherwise it is empty, or a stock picture.
bool namesPictureFile(const std::string& picture);

/// A name for the same picture that holds in any folder. A stock picture keeps its name.
std::string fullPicturePath(const std::string& picture, const QString& folder);
Level withFullPicturePaths(Level level, const QString& folder);

/// The name of a picture file from `folder`. One from elsewhere is copied into its `pictures` first, so that the level
/// looks the same in every checkout.
Result<std::string> pictureInFolder(const QString& file, const QString& folder);

/// Takes levels' own picture files from one folder to another. A name stays if it leads to a file from there already,
/// or if its file is missing.
class PictureMove {
public:
    PictureMove(QString from, QString to) : from_(std::move(from)), to_(std::move(to)) {}

    /// Brings this level's pictures into the new folder.
    std::optional<Error> bring(Level level);
    /// The level with its pictures named from there. One that was not brought gets its full path.
    Level applied(Level level) const;

private:
    /// Empty for a picture whose name stays.
    QString fileToMove(const std::string& picture) const;

    QString from_;
    QString to_;
    QHash<QString, std::string> brought_;
};

/// The picture files that the level is drawn with, its pack's included.
QStringList pictureFiles(const Level& level);

}  // namespace mw
