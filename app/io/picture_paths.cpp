#include "app/io/picture_paths.h"

#include <QDir>

#include "app/io/files.h"
#include "core/model/pack.h"

namespace mw {
namespace {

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

bool namesPictureFile(const std::string& picture) {
    return picture.find('.') != std::string::npos;
}

std::string fullPicturePath(const std::string& picture, const QString& folder) {
    if (!namesPictureFile(picture) || folder.isEmpty()) return picture;
    return QDir::cleanPath(QDir(folder).absoluteFilePath(QString::fromStdString(picture))).toStdString();
}

Level withFullPicturePaths(Level level, const QString& folder) {
    for (std::string* picture : ownPictureFiles(level)) *picture = fullPicturePath(*picture, folder);
    return level;
}

Result<std::string> pictureInFolder(const QString& file, const QString& folder) {
    const QDir home(QDir(folder).canonicalPath());
    if (!QDir(folder).exists()) return fileError(folder, "is not a folder");
    const QString relative = home.relativeFilePath(QFileInfo(file).canonicalFilePath());
    if (!relative.startsWith("../") && QDir::isRelativePath(relative)) return relative.toStdString();
    const Result<QByteArray> bytes = readFile(file);
    if (!bytes) return bytes.error();
    if (const std::optional<Error> error = makeFolder(home.filePath("pictures"))) return *error;
    const QFileInfo source(file);
    QString name = "pictures/" + source.fileName();
    for (int number = 2; home.exists(name); ++number) {
        if (const Result<QByteArray> there = readFile(home.filePath(name)); there && *there == *bytes) break;
        name = QStringLiteral("pictures/%1-%2.%3")
                   .arg(source.completeBaseName(), QString::number(number), source.suffix());
    }
    if (const std::optional<Error> error = writeFile(home.filePath(name), *bytes)) return *error;
    return name.toStdString();
}

QString PictureMove::fileToMove(const std::string& picture) const {
    const QString name = QString::fromStdString(picture);
    if (QDir::isRelativePath(name) && QDir(to_).exists(name)) return {};
    const QFileInfo file(QString::fromStdString(fullPicturePath(picture, from_)));
    return file.isAbsolute() && file.exists() ? file.filePath() : QString();
}

std::optional<Error> PictureMove::bring(Level level) {
    QStringList files;
    // All are looked at before any is copied, since a copy could take the name of another.
    for (const std::string* picture : ownPictureFiles(level)) files << fileToMove(*picture);
    for (const QString& file : files) {
        if (file.isEmpty() || brought_.contains(file)) continue;
        const Result<std::string> name = pictureInFolder(file, to_);
        if (!name) return name.error();
        brought_[file] = *name;
    }
    return std::nullopt;
}

Level PictureMove::applied(Level level) const {
    for (std::string* picture : ownPictureFiles(level)) {
        if (const auto copy = brought_.find(QString::fromStdString(fullPicturePath(*picture, from_)));
            copy != brought_.end())
            *picture = *copy;
        else if (const QString file = fileToMove(*picture); !file.isEmpty())
            *picture = file.toStdString();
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
