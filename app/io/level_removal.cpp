#include "app/io/level_removal.h"

#include <QDir>

#include "app/io/files.h"
#include "app/io/game_levels.h"
#include "app/io/level_places.h"

namespace mw {
namespace {

std::optional<Error> moveFile(const QString& from, const QString& to) {
    QFile file(from);
    if (file.rename(to)) return std::nullopt;
    return fileError(from, "cannot be moved: " + file.errorString().toStdString());
}

/// For the paths of two levels.
std::optional<Error> moveKept(const QString& from, const QString& to) {
    if (!QFileInfo::exists(keptPathOf(from))) return std::nullopt;
    if (std::optional<Error> error = makeFolder(QFileInfo(keptPathOf(to)).path())) return error;
    std::optional<Error> error = moveFile(keptPathOf(from), keptPathOf(to));
    QDir().rmdir(QFileInfo(keptPathOf(from)).path());
    return error;
}

}  // namespace

QString removedFolder(const QString& packFolder) {
    return QDir(packFolder).filePath(".removed");
}

Result<QString> placeOnShelf(const QString& shelf, const QString& path) {
    const QDir folder(shelf);
    if (std::optional<Error> error = makeFolder(shelf)) return *error;
    if (!folder.exists(".gitignore"))
        if (std::optional<Error> error = writeFile(folder.filePath(".gitignore"), "*\n")) return *error;
    const QFileInfo file(path);
    QString place = folder.filePath(file.fileName());
    for (int number = 2; QFileInfo::exists(place); ++number)
        place = folder.filePath(file.completeBaseName() + '-' + QString::number(number) + '.' + file.suffix());
    return place;
}

std::optional<Error> LevelRemoval::remove() {
    const Result<QString> place = placeOnShelf(shelf_, path_);
    if (!place) return place.error();
    const QString& shelved = *place;
    if (const std::optional<int> index = indexInFile(path_)) return takeFromFile(*index, shelved);
    if (std::optional<Error> error = moveFile(path_, shelved)) return error;
    shelved_ = shelved;
    return moveKept(path_, shelved_);
}

std::optional<Error> LevelRemoval::restore() {
    if (!isRemoved()) return std::nullopt;
    if (const std::optional<int> index = indexInFile(path_)) return putBackInFile(*index);
    if (QFileInfo::exists(path_))
        return fileError(path_, "is another file by now, so the removed level stays at " + shelved_.toStdString());
    if (std::optional<Error> error = moveFile(shelved_, path_)) return error;
    return moveKept(std::exchange(shelved_, {}), path_);
}

std::optional<Error> LevelRemoval::takeFromFile(int index, const QString& shelved) {
    const QString file = fileOfLevel(path_);
    const Result<QByteArray> bytes = readFile(file);
    if (!bytes) return bytes.error();
    const GameSource source = gameSourceOf(path_);
    if (source.bytes.empty()) return fileError(path_, "is no longer in its file");
    const Result<std::string> rest = withoutGameLevel(viewOf(*bytes), *source.profile, index);
    if (!rest) return fileError(path_, rest.error().message);
    count_ = static_cast<int>(levelPathsIn(file, source.profile).size());
    std::optional<Error> error = writeFile(shelved, QByteArray::fromStdString(source.bytes));
    if (!error) error = writeFile(file, QByteArray::fromStdString(*rest), MayReplace::GameFile);
    if (error) return error;
    shelved_ = shelved;
    before_ = qCompress(*bytes);
    after_ = digestOf(QByteArray::fromStdString(*rest));
    error = moveKept(path_, shelved_);
    for (int later = index + 1; later < count_ && !error; ++later)
        error = moveKept(pathInFile(file, later), pathInFile(file, later - 1));
    return error;
}

std::optional<Error> LevelRemoval::putBackInFile(int index) {
    const QString file = fileOfLevel(path_);
    if (digestOf(bytesIfThere(file).value_or(QByteArray())) != after_)
        return fileError(file, "has changed since, so the removed level stays at " + shelved_.toStdString());
    std::optional<Error> error = writeFile(file, qUncompress(before_), MayReplace::GameFile);
    for (int later = count_ - 1; later > index && !error; --later)
        error = moveKept(pathInFile(file, later - 1), pathInFile(file, later));
    if (!error) error = moveKept(shelved_, path_);
    if (!error) QFile::remove(std::exchange(shelved_, {}));
    return error;
}

}  // namespace mw
