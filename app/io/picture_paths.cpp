#include "app/io/picture_paths.h"

#include <QDir>

#include "core/model/pack.h"

namespace mw {
namespace {

bool namesPictureFile(const std::string& picture) {
    return picture.find('.') != std::string::npos;
}

std::vector<std::string*> ownPictureFiles(Level& level) {
    std::vector<std::string*> pictures;
    const auto addFrom = [&pictures](auto& owners) {
        for (auto& owner : owners)
            if (namesPictureFile(owner.picture)) pictures.push_back(&owner.picture);
    };
    addFrom(level.elements);
    addFrom(level.names);
    if (!level.pack || level.battle.heroes != level.pack->heroes) addFrom(level.battle.heroes);
    for (Wave& wave : level.battle.waves) addFrom(wave.enemies);
    return pictures;
}

}  // namespace

std::string fullPicturePath(const std::string& picture, const QString& folder) {
    if (!namesPictureFile(picture) || folder.isEmpty()) return picture;
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(picture))).toStdString();
}

Level withPicturesMoved(Level level, const QString& from, const QString& to) {
    const QDir target(to);
    for (std::string* picture : ownPictureFiles(level)) {
        const QString name = QString::fromStdString(*picture);
        if (QDir::isRelativePath(name) && target.exists(name)) continue;
        const QFileInfo file(QString::fromStdString(fullPicturePath(*picture, from)));
        if (file.isAbsolute() && file.exists()) *picture = target.relativeFilePath(file.filePath()).toStdString();
    }
    return level;
}

QStringList pictureFiles(const Level& level) {
    Level whole = movedToPack(level, {});
    QStringList names;
    for (const std::string* picture : ownPictureFiles(whole)) names << QString::fromStdString(*picture);
    names.removeDuplicates();
    return names;
}

}  // namespace mw
