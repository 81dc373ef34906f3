#include "app/io/level_files.h"

#include <QDir>
#include <QRandomGenerator>

#include "app/io/files.h"
#include "app/io/level_places.h"
#include "app/io/pack_files.h"
#include "app/io/tiled/map_reader.h"
#include "core/formats/game_export.h"

namespace mw {

namespace {

void nameIfNew(LoadedLevel& loaded, const QString& path) {
    if (!loaded.isNew) return;
    loaded.level.id = newLevelId();
    if (loaded.level.name.empty()) loaded.level.name = QFileInfo(path).completeBaseName().toStdString();
}

Result<LoadedLevel> loadAs(const QString& path, const QByteArray& bytes, const ProfileRef& profile,
                           ImportOptions options) {
    const auto packFile = loadPackFile(QFileInfo(path).path(), profile);
    if (!packFile) return packFile.error();
    options.pack = packFile->pack;
    auto loaded = profile ? loadGameLevel(path, bytes, *packFile)
                          : tiled::importLevelOrMap(viewOf(bytes), options, QFileInfo(path).path());
    if (!loaded) return profile ? loaded : fileError(path, loaded.error().message);
    for (const std::string& note : packFile->notes) loaded->notes.push_back("in its pack file, " + note);
    nameIfNew(*loaded, path);
    return loaded;
}

}  // namespace

Result<LoadedLevel> loadLevel(const QString& path, ImportOptions options) {
    const auto bytes = readFile(fileOfLevel(path));
    if (!bytes) return bytes.error();
    const Result<ProfileRef> profile = profileOfFile(fileOfLevel(path), *bytes);
    return profile ? loadAs(path, *bytes, *profile, std::move(options)) : profile.error();
}

Result<LoadedLevel> importLevelAt(const QString& path, const ImportOptions& options, ProfileRef profile) {
    const auto bytes = readFile(fileOfLevel(path));
    if (!bytes) return bytes.error();
    if (!profile) {
        const Result<ProfileRef> own = profileOfFile(fileOfLevel(path), *bytes);
        if (!own) return own.error();
        if (!*own || (!indexInFile(path) && !fitsProfile(viewOf(*bytes), **own)))
            return loadAs(path, *bytes, {}, options);
        profile = *own;
    }
    Result<LoadedLevel> loaded = importGameLevel(path, *bytes, profile, options);
    if (loaded) nameIfNew(*loaded, path);
    return loaded;
}

std::optional<Error> saveLevel(const Level& level, const QString& path, const GameSource& source) {
    const Result<ProfileRef> profile = profileToSave(path, source);
    if (!profile) return profile.error();
    return *profile ? saveGameLevel(level, path, *profile, source) : saveLevelFile(level, path, source);
}

std::optional<Error> saveLevelFile(const Level& level, const QString& path, const GameSource& source) {
    const QDir folder = QFileInfo(path).dir();
    PackRef pack = level.pack;
    if (!pack || source.profile || pack->folder != folder.canonicalPath().toStdString()) {
        const auto packFile = loadPackFile(folder.path(), {});
        if (!packFile) return packFile.error();
        pack = packFile->pack;
    }
    const std::string text = writeLevel(carrying(pack == level.pack ? level : movedToPack(level, pack), source));
    return writeIfReadable(path, text, readLevel(text, pack), MayReplace::Level);
}

std::optional<Error> refusalToSave(const QString& path) {
    const Result<ProfileRef> profile = profileToSave(path);
    if (!profile) return profile.error();
    return refusalToReplace(fileOfLevel(path), *profile ? MayReplace::GameFile : MayReplace::Level);
}

Result<ProfileRef> profileToSave(const QString& path, const GameSource& source) {
    const QString file = fileOfLevel(path);
    if (const Result<QByteArray> bytes = QFileInfo(file).isFile() ? readFile(file) : Error{}) {
        if (Result<ProfileRef> own = profileOfFile(file, *bytes); !own || *own) return own;
        if (looksLikeOwnLevel(*bytes)) return ProfileRef();
    }
    if (source.profile && source.path == path) return source.profile;
    Result<ProfileRef> usual = profileOfFolder(QFileInfo(path).path());
    return usual && *usual && !hasExtensionOf(path, **usual) ? ProfileRef() : usual;
}

QString placeToSave(const QString& path) {
    const Result<ProfileRef> profile =
        QFileInfo::exists(profileFilePath(QFileInfo(path).path())) ? profileToSave(path) : ProfileRef();
    if (!profile || !*profile || !(*profile)->levels || indexInFile(path)) return path;
    return pathInFile(path, QFileInfo::exists(path) ? static_cast<int>(levelPathsIn(path, *profile).size()) : 0);
}

std::optional<Error> exportGame(const Level& level, const QString& path, int number) {
    const std::string text = writeGameExport(level, number);
    return writeIfReadable(path, text, importLevel(text));
}

std::string newLevelId() {
    constexpr std::string_view kSymbols = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::string id(8, ' ');
    for (char& symbol : id) symbol = kSymbols[QRandomGenerator::global()->bounded(static_cast<int>(kSymbols.size()))];
    return id;
}

}  // namespace mw
