#pragma once

#include <QByteArray>
#include <QString>
#include <optional>

#include "core/base/result.h"

namespace mw {

/// Inside the pack, and ignored by git.
QString removedFolder(const QString& packFolder);
/// A free path in that folder for a file of this name. It makes the folder.
Result<QString> placeOnShelf(const QString& shelf, const QString& path);

/// A level that goes to a folder of removed ones and comes back, with what is kept beside it. In a file of many, the
/// later levels move up a place.
class LevelRemoval {
public:
    LevelRemoval(QString path, QString shelf) : path_(std::move(path)), shelf_(std::move(shelf)) {}

    std::optional<Error> remove();
    std::optional<Error> restore();
    bool isRemoved() const { return !shelved_.isEmpty(); }

private:
    std::optional<Error> takeFromFile(int index, const QString& shelved);
    std::optional<Error> putBackInFile(int index);

    QString path_;
    QString shelf_;
    QString shelved_;
    QByteArray before_;  ///< A file of many with the level, compressed.
    QByteArray after_;   ///< The digest of that file without it.
    int count_ = 0;      ///< Its levels, with this one.
};

}  // namespace mw
